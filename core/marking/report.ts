import type { MarkedLevel, ReportFormat } from './mark';
import { csvReport } from './report-csv';
import { htmlReport } from './report-html';

export function reportText(format: ReportFormat, name: string, levels: readonly MarkedLevel[]): string {
  return format === 'csv' ? csvReport(levels) : htmlReport(name, levels, new Date());
}
