import { createRequire } from 'node:module';
import { parseAst } from 'vite';

/** The oldest that a shared page and the workshop run in. Vite lowers the syntax for them, but adds no feature. */
export const BROWSERS = ['chrome111', 'firefox115', 'safari16.4'];

/** Newer names that a page may hold all the same. */
const HARMLESS = new Set([
  // Each is used only where the browser has it.
  ...['captureStackTrace', 'stackTraceLimit', 'moveBefore', 'toBase64', 'fromBase64', 'detached'],
  ...['keyboard', 'requestIdleCallback', 'dispose'],
  // Preact's own.
  'displayName',
  // Without these, a page only looks a little plainer.
  ...['imageSmoothingQuality', 'scrollbar-color', 'scrollbar-width', 'text-size-adjust', 'safe'],
]);

/** The objects that the pages use. Others, such as Bluetooth's, have names that any program may use for its own things. */
const IN_USE =
  /^(Window|WorkerGlobalScope|Document|Node|Element|HTML\w*Element|Navigator|\w*Canvas\w*|\w*Event|Blob|File|URL|Abort\w+|Crypto|Audio(Context|Param)|DataTransfer|Text(En|De)coder|\w+ressionStream)$/;

/** @typedef {{ [name: string]: Feature } & { __compat?: import('@mdn/browser-compat-data').CompatStatement }} Feature */

/** @param {Feature} group */
const partsOf = (group) => Object.keys(group).map((name) => group[name]);

/** The first of the browsers that lacks a feature. @param {Feature} feature */
function lackedBy({ __compat }) {
  return BROWSERS.find((browser) => {
    const [, name = '', version = ''] = /(\D+)(.+)/.exec(browser) ?? [];
    return ![__compat?.support[/** @type {'chrome'} */ (name)] ?? []]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags }) =>
          added &&
          !flags &&
          Number(added.replace('≤', '')) <= Number(version) &&
          !(Number(removed) <= Number(version)),
      );
  });
}

/**
 * By name, the browser that lacks it. A name that is old anywhere passes, as a script doesn't say whose member it is.
 * @param {Feature[]} groups @param {Feature[]} others
 */
function newNames(groups, others = []) {
  const named = (/** @type {Feature[]} */ some) =>
    some
      .flatMap((group) => Object.entries(group))
      .filter(([name]) => name !== '__compat')
      .map(
        ([name, feature]) =>
          /** @type {const} */ ([name.replace(/_static$/, ''), lackedBy(/** @type {Feature} */ (feature))]),
      );
  const lacking = new Map(named(groups));
  for (const [name, browser] of named([...groups, ...others])) if (!browser) lacking.delete(name);
  return lacking;
}

/** @type {Record<string, Map<string, string | undefined>> | undefined} */
let known;

function tables() {
  /** @type {Feature} */
  const { api, css, html, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const used = Object.keys(api).flatMap((name) => (IN_USE.test(name) ? api[name] : []));
  const owned = Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, group]) =>
    Object.entries(group).map(([name, feature]) => ({ [`${owner}.${name}`]: feature })),
  );
  return {
    owned: newNames(owned),
    members: newNames([...used, ...partsOf(javascript.builtins)], partsOf(api)),
    globals: newNames([api, api.Window, javascript.builtins]),
    attributes: newNames([html.global_attributes, html.elements.dialog]),
    properties: newNames([css.properties]),
    values: newNames([...partsOf(css.properties), css.types.length]),
    selectors: newNames([css.selectors]),
    rules: newNames([css['at-rules']]),
    functions: newNames([css.types, css.types.color]),
  };
}

/** Each gives an iterator, whose `map` and `filter` are far newer than an array's. */
const ITERATING = new Set(['keys', 'values', 'entries', 'matchAll']);
const SELECTING = new Set(['closest', 'matches', 'querySelector', 'querySelectorAll']);

/** What a member is read from, where the script shows it. @param {any} object */
function ownerOf({ name, callee }) {
  return ITERATING.has(callee?.property?.name) && callee.object.name !== 'Object' ? 'Iterator' : name;
}

/** The names that a script reads from objects, takes from the window, and gives to things of its own. @param {string} code */
function namesIn(code) {
  const [members, owned, globals, own] = [new Set(), new Set(), new Set(), new Set()];
  let selected = '';
  /** @param {any} node */
  const visit = (node) => {
    if (node.type === 'MemberExpression' && !node.computed) {
      members.add(node.property.name);
      owned.add(`${ownerOf(node.object)}.${node.property.name}`);
    } else if (node.key && !node.computed) own.add(node.key.name ?? node.key.value);
    if (SELECTING.has(node.callee?.property?.name)) selected += `${code.slice(node.callee.end, node.end)}{}`;
    for (const used of [node.callee, node.object, node.right])
      if (used?.type === 'Identifier') globals.add(used.name);
    for (const child of Object.values(node)) if (child && typeof child === 'object') visit(child);
  };
  visit(parseAst(code));
  return {
    members: [...members].filter((name) => !own.has(name)),
    owned,
    globals,
    attributes: [...own].map((name) => `${name}`.toLowerCase()),
    selectors: namesInStyles(selected).selectors,
  };
}

/** An `@supports` block may hold anything. @param {string} text */
function namesInStyles(text) {
  const css = text.replace(/@supports ?\([^{]*\{([^{}]*\{[^{}]*\})*\s*\}|url\([^)]*\)/g, '');
  const all = (/** @type {RegExp} */ pattern) => [...css.matchAll(pattern)].map(([, name]) => name);
  return {
    properties: all(/[{;]\s*([a-z][a-z-]*)\s*:(?=[^{}]*[;}])/g),
    values: all(/[{;]\s*[\w-]+\s*:([^{};]*)(?=[;}])/g).flatMap(
      (value) => value.match(/-*[a-z][a-z-]*/g) ?? [],
    ),
    selectors: all(/:([a-z][a-z-]*)(?=[^{};]*\{)/g),
    rules: all(/@([a-z-]+)/g),
    functions: all(/([a-z][a-z-]*)\(/g),
  };
}

/** Each feature of a script or a style sheet that one of the browsers lacks. @param {string} file @param {string} text */
export function tooNew(file, text) {
  known ??= tables();
  const used = file.endsWith('.css') ? namesInStyles(text) : namesIn(text);
  const faults = Object.entries(used).flatMap(([kind, names]) =>
    [...new Set(names)].flatMap((name) => {
      const browser = known?.[kind].get(name);
      const short = name.replace(/.*\./, '');
      return browser && !HARMLESS.has(short) ? `${short} is not in ${browser}` : [];
    }),
  );
  return [...new Set(faults)];
}

/** Fails the build of a page that uses such a feature. @returns {import('vite').Plugin} */
export function checkBrowsers() {
  return {
    name: 'check-browsers',
    apply: 'build',
    enforce: 'post',
    applyToEnvironment: ({ config }) => `${config.build.target}` === `${BROWSERS}`,
    generateBundle(_options, bundle) {
      const faults = Object.values(bundle)
        .filter(({ fileName }) => /\.(js|css)$/.test(fileName))
        .flatMap((file) => tooNew(file.fileName, file.type === 'chunk' ? file.code : String(file.source)));
      if (faults.length > 0)
        this.error(`The ${this.environment.name} must run in old browsers, but ${faults.join(', ')}.`);
    },
  };
}
