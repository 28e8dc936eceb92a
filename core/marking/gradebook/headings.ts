// The words that gradebooks use, as `keyOf` gives them. Where none fits, a sheet is known by its shape.
import { keyOf, numberIn, type Row } from '../../sheets/sheet';

const anyOf = (words: string): RegExp => new RegExp(`^(${words.replaceAll(' ', '|')})$`, 'u');

const WORDS = {
  name: anyOf(
    'fullname (student|pupil|learner)s?(full)?(name)?s? names? displayname vollständigername nom(complet)? nombre(completo)? nome(completo)? (volledige)?naam schüler(in)? élève alumno',
  ),
  firstName: anyOf('firstname givenname forename vorname prénom voornaam imię förnamn fornavn etunimi имя'),
  lastName: anyOf(
    'lastname surname familyname nachname familienname nomdefamille apellidos? cognome sobrenome apelido achternaam nazwisko efternamn etternavn efternavn sukunimi фамилия',
  ),
  id: anyOf('id identifier (user|student|pupil)id'),
  login: anyOf('user(name)? (sis)?login(id)? e?mail(address|adresse)? benutzername'),
  group: anyOf(
    'group(name|e)? team(name)? gruppe grupp?[oa]? groep équipe ryhmä skupina группа グループ 小组',
  ),
  status: anyOf(
    'stat(us|ut|o) estado état stav tila durum статус состояние ステータス 状态 狀態 상태 الحالة',
  ),
  /** The label of a row, or the heading of a column, that says what marks are out of. */
  outOf: anyOf('outof pointspossible'),
  /** The same, or under the pupils it may be the best of their marks. */
  maximum: anyOf('maximum max(imum)?(grade|points|marks?|score)'),
  points: anyOf('points punkte puntos punten pontos punti punkty poäng баллы'),
  /** Rows that are no pupil's. */
  nobody: anyOf('totals? (class)?average mean median minimum studenttest (due)?date datum fecha data'),
  no: anyOf(
    'no nein non nee não nie ne nej nei ei nem nu нет ні не hayır όχι いいえ 否 아니[오요] لا לא tidak không',
  ),
  yes: anyOf('yes ja oui sí sì sim tak ano áno da kyllä igen да так evet ναι はい 是 예 نعم כן ya có'),
  /** What stands in place of a mark for a pupil who is excused, or wasn't set the work. */
  notToMark: anyOf('ex excused na'),
} as const;

/** `/20`, `out of 20`, `sur 20`, `Pts: 20` or `MaxPoints:20`. */
const AFTER_WORD =
  /(?:(?<![\d/])\/|\b(?:out of|max(?:imum)?(?: ?points)?|pts)\b[.:]?|\((?:sur|von|su|de|van|av)\b)\s*(\d+(?:[.,]\d+)?)(?![\d/])/i;
const BEFORE_WORD = /(\d+(?:[.,]\d+)?)\s*(\p{L}+)/gu;

/** What a heading says that its marks are out of. `20%` is more likely a weight. */
export function statedMaximum(heading = ''): number | undefined {
  const counted = [...heading.matchAll(BEFORE_WORD)].find(
    ([, , word]) => is('points', word) || /^(marks|pts)$/i.test(word),
  );
  const percent = heading.includes('%') && (unexplainedNumber(heading) ?? 100) === 100 ? '100' : undefined;
  return numberIn(AFTER_WORD.exec(heading)?.[1] ?? counted?.[1] ?? percent);
}

/** The 20 of `Maze (20)` or `Maze (20%)`, which may be a maximum, a weight or an id. */
export function unexplainedNumber(heading: string): number | undefined {
  const [, inBrackets, share] = /[([](\d+) ?%?[)\]]$|\b(\d+)%/.exec(heading.normalize('NFKC').trim()) ?? [];
  return numberIn(inBrackets ?? share);
}

export function is(word: keyof typeof WORDS, cell: string | undefined): boolean {
  return WORDS[word].test(keyOf(cell));
}

/** The first such column, or -1. */
export function columnOf(word: keyof typeof WORDS, cells: Row): number {
  return cells.findIndex((cell) => is(word, cell));
}
