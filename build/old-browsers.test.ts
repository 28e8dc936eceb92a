import { expect, test } from 'vitest';
import { tooNew } from './old-browsers.mjs';

test.each([
  ['page.js', 'button.checkVisibility()', 'checkVisibility is not in safari16.4'],
  ['page.js', 'note.showPopover()', 'showPopover is not in chrome111'],
  ['page.js', 'h("div", { popover: "manual" })', 'popover is not in chrome111'],
  ['page.js', 'Object.groupBy(list, key)', 'groupBy is not in chrome111'],
  ['page.js', 'Promise.withResolvers()', 'withResolvers is not in chrome111'],
  ['page.js', 'new CloseWatcher()', 'CloseWatcher is not in chrome111'],
  ['page.css', '.a:has(>.b){color:red}', 'has is not in firefox115'],
  ['page.css', '.a{field-sizing:content}', 'field-sizing is not in chrome111'],
  ['page.css', '.a{color:light-dark(red,blue)}', 'light-dark is not in chrome111'],
  ['page.css', '@starting-style{.a{opacity:0}}', 'starting-style is not in chrome111'],
])('%s may not hold %s', (file, text, fault) => {
  expect(tooNew(file, text)).toEqual([fault]);
});

test('old features pass, and so do words that only look like new ones', () => {
  const script =
    'const own = { union() {} }; own.union(); dialog.showModal(); list.toSorted(); "showPopover"';
  expect(tooNew('page.js', script)).toEqual([]);
  expect(tooNew('page.css', '.a:is(.b):focus-visible{color:color-mix(in srgb,red,blue)}')).toEqual([]);
});
