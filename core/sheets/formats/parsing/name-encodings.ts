import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { utf8toString } from '@exodus/bytes/utf8.js';

/** The upper half of the code page in which a zip's names are written unless they are UTF-8. */
const DOS_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0';
const LATIN = /^[\p{Script=Latin}’–—]{1,3}$/u;
const CYRILLIC = /^([А-ЯЁІЇЄ]?[а-яёіїє]*|[А-ЯЁ]{2,3})$/;

/** Each with what a run of its letters beyond ASCII looks like in a name. The likeliest come first. */
const ENCODINGS: readonly (readonly [label: string, word: RegExp])[] = [
  ['dos', LATIN],
  ['windows-1252', LATIN],
  ['windows-1251', CYRILLIC],
  ['ibm866', CYRILLIC],
  ['euc-kr', /^[가-힣]+$/],
  ['shift_jis', /^[\p{Script=Han}\u3000-\u30FF]+$/u],
  ['gbk', /^[\p{Script=Han}\u3000-\u303F\uFF01-\uFF5E]+$/u],
];

function decoded(bytes: Uint8Array, label: string): string {
  if (label === 'dos')
    return Array.from(bytes, (byte) => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte)).join('');
  return label === 'windows-1252' ? windows1252toString(bytes) : new TextDecoder(label).decode(bytes);
}

/** U+FFFD is no sign: a name may really hold it, where a program has lost one of its letters. */
function asUtf8(name: Uint8Array): string | undefined {
  try {
    return utf8toString(name);
  } catch {
    return undefined;
  }
}

/**
 * The names of a zip or a folder. Those that aren't UTF-8 take the one encoding that spells most words. A name is
 * too short for a general detector, and the small ones lack the code pages in which Windows writes a zip.
 */
export function decodeNames(names: readonly Uint8Array[]): string[] {
  const plain = names.map(asUtf8);
  const others = names.filter((_, index) => plain[index] === undefined);
  const fits = ENCODINGS.map(
    ([label, word]) =>
      others.filter((name) =>
        decoded(name, label)
          .match(/\P{ASCII}+/gu)
          ?.every((run) => word.test(run)),
      ).length,
  );
  const [label] = ENCODINGS[fits.indexOf(Math.max(...fits))];
  return names.map((name, index) => plain[index] ?? decoded(name, label));
}
