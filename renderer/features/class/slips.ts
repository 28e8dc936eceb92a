import { hasGrade, type PupilResult } from '../../../core/marking/pupils/result';
import { feedbackPages } from '../../../core/marking/reports/feedback';
import feedbackStyles from '../../../core/marking/reports/feedback.css?raw';
import pageStyles from '../../../core/marking/reports/report.css?raw';
import { usualPaper } from '../../../core/printing/layout';
import { count } from '../../../core/text/words';
import { call } from '../../platform/host';
import { whilePrinting } from '../print/destinations';
import type { Saved } from './hand-back';
import slipStyles from './slips.css?raw';

/** A slip is a pupil's feedback page set small, so it tells no more than that does. */
export async function saveSlips(results: readonly PupilResult[], name: string): Promise<Saved> {
  const styles = new CSSStyleSheet();
  styles.replaceSync(pageStyles + feedbackStyles + slipStyles);
  const slips = feedbackPages(
    results.filter((one) => one.verdict !== 'missing' || one.comment || hasGrade(one)),
  ).map((page) => {
    const text = page.text();
    const slip = document.createElement('div');
    const root = slip.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [styles];
    root.append(new DOMParser().parseFromString(text.slice(text.indexOf('<body>')), 'text/html').body);
    return slip;
  });
  const setup = { title: `${name} - slips`, paper: usualPaper(navigator.language), landscape: false };
  const [saved] = await whilePrinting(slips, () => call('print.pdf', setup));
  return saved ? [`Saved ${saved}, with ${count(slips.length, 'slip')} to cut apart.`] : null;
}
