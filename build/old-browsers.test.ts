import { expect, test } from 'vitest';
import { tooNew } from './old-browsers.mjs';

test.each([
  ['page.js', 'button.checkVisibility()', 'checkVisibility is not in safari16.4'],
  ['page.js', 'note.showPopover()', 'showPopover is not in chrome111'],
  ['page.js', 'h("div", { popover: "manual" })', 'popover is not in chrome111'],
  ['page.js', 'Object.groupBy(list, key)', 'groupBy is not in chrome111'],
  ['page.js', 'Promise.withResolvers()', 'withResolvers is not in chrome111'],
  ['page.js', 'new CloseWatcher()', 'CloseWatcher is not in chrome111'],
  ['page.js', 'const own = { groupBy: 1 }; Object.groupBy(list, key)', 'groupBy is not in chrome111'],
  ['page.js', 'URL.parse(text)', 'parse is not in chrome111'],
  ['page.js', 'AbortSignal.any(signals)', 'any is not in chrome111'],
  ['page.js', 'names.values().map(trim)', 'map is not in chrome111'],
  ['page.js', 'cell.closest("p:has(img)")', 'has is not in firefox115'],
  ['page.js', 'h("dialog", { closedBy: "any" })', 'closedby is not in chrome111'],
  ['page.css', '.a{grid-template:subgrid/1fr}', 'subgrid is not in chrome111'],
  ['page.css', '.a{height:2lh}', 'lh is not in firefox115'],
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
  expect(tooNew('page.js', `${script}; Object.keys(own).map(trim); JSON.parse(text)`)).toEqual([]);
  expect(tooNew('page.css', '@supports (zoom:2){.a{zoom:2}}')).toEqual([]);
  expect(tooNew('page.css', '.a:is(.b):focus-visible{color:color-mix(in srgb,red,blue)}')).toEqual([]);
});
