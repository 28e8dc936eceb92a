import type { MarkedLevel } from './mark';
import { csvReport } from './report-csv';
import { htmlReport } from './report-html';

export type ReportFormat = 'html' | 'csv';

export function reportText(format: ReportFormat, name: string, levels: readonly MarkedLevel[]): string {
  return format === 'csv' ? csvReport(levels) : htmlReport(name, levels, new Date());
}
