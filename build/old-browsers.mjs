import { createRequire } from 'node:module';
import { parseAst } from 'vite';

/** The oldest that a shared page and the workshop run in. Vite lowers the syntax for them, but adds no feature. */
export const BROWSERS = ['chrome111', 'firefox115', 'safari16.4'];

/** Newer names that a page may hold all the same. */
const HARMLESS = new Set([
  // Each is used only where the browser has it.
  ...['captureStackTrace', 'stackTraceLimit', 'moveBefore', 'toBase64', 'fromBase64', 'detached'],
  ...['keyboard', 'requestIdleCallback'],
  // Preact's own.
  'displayName',
  // Without these, a page only looks a little plainer.
  ...['imageSmoothingQuality', 'scrollbar-color', 'scrollbar-width', 'text-size-adjust'],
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

/** @type {Record<'members' | 'globals' | 'attributes' | 'properties' | 'selectors' | 'rules' | 'functions', Map<string, string | undefined>> | undefined} */
let known;

function tables() {
  /** @type {Feature} */
  const { api, css, html, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const used = Object.keys(api).flatMap((name) => (IN_USE.test(name) ? api[name] : []));
  return {
    members: newNames([...used, ...partsOf(javascript.builtins)], partsOf(api)),
    globals: newNames([api, api.Window, javascript.builtins]),
    attributes: newNames([html.global_attributes]),
    properties: newNames([css.properties]),
    selectors: newNames([css.selectors]),
    rules: newNames([css['at-rules']]),
    functions: newNames([css.types, css.types.color]),
  };
}

/** The names that a script reads from objects, takes from the window, and gives to things of its own. @param {string} code */
function namesIn(code) {
  const [members, globals, own] = [new Set(), new Set(), new Set()];
  /** @param {any} node */
  const visit = (node) => {
    if (node.type === 'MemberExpression' && !node.computed) members.add(node.property.name);
    else if (node.key && !node.computed) own.add(node.key.name ?? node.key.value);
    for (const used of [node.callee, node.object]) if (used?.type === 'Identifier') globals.add(used.name);
    for (const child of Object.values(node)) if (child && typeof child === 'object') visit(child);
  };
  visit(parseAst(code));
  return { members: [...members].filter((name) => !own.has(name)), globals, attributes: own };
}

/** @param {string} css */
function namesInStyles(css) {
  const all = (/** @type {RegExp} */ pattern) => [...css.matchAll(pattern)].map(([, name]) => name);
  return {
    properties: all(/[{;]\s*([a-z][a-z-]*)\s*:(?=[^{}]*[;}])/g),
    selectors: all(/:([a-z][a-z-]*)(?=[^{};]*\{)/g),
    rules: all(/@([a-z-]+)/g),
    functions: all(/([a-z][a-z-]*)\(/g),
  };
}

/** Each feature of a script or a style sheet that one of the browsers lacks. @param {string} file @param {string} text */
export function tooNew(file, text) {
  known ??= tables();
  const used = file.endsWith('.css') ? namesInStyles(text) : namesIn(text);
  return Object.entries(used).flatMap(([kind, names]) =>
    [...new Set(names)].flatMap((name) => {
      const browser = known?.[/** @type {'members'} */ (kind)].get(name);
      return browser && !HARMLESS.has(name) ? `${name} is not in ${browser}` : [];
    }),
  );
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
