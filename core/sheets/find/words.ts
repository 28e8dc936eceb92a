import type { ItemRole } from '../../level/roles';
import type { Role } from '../reading';

// Every word that the reader knows. Case, accents, spaces and a plural s don't matter.
// After English come Spanish, French, German, Portuguese, Polish, Chinese, Japanese and Arabic, and a few words of
// Dutch, Italian, Russian and Korean, all model-translated.

/** The game's other names for its items. In a list, no effect column or answer is needed for them. */
export const OTHER_NAMES: Partial<Record<ItemRole, string>> = {
  refill: 'Banana',
  heal: 'Apple',
  trap: 'Tomato',
  portal: 'Portal, Wormhole',
  exit: 'Exit',
  'arrow-up': 'Up Arrow',
  'arrow-down': 'Down Arrow',
  'arrow-left': 'Left Arrow',
  'arrow-right': 'Right Arrow',
  'red-key': 'Key Red',
  'green-key': 'Key Green',
  'blue-key': 'Key Blue',
  'red-gate': 'Gate Red, Red Lock, Red Padlock',
  'green-gate': 'Gate Green, Green Lock, Green Padlock',
  'blue-gate': 'Gate Blue, Blue Lock, Blue Padlock',
};

/** The editor writes the first where a name would not fit. */
export const EMOJI: Partial<Record<ItemRole, string>> = {
  refill: '🍫',
  heal: '🍬, 🍭',
  trap: '🪢',
  portal: '💥, 🌀',
  toffee: '🍯',
  ice: '🧊, ❄',
  exit: '🏁',
};

/** A key or a gate needs a colour to be an item, and an arrow needs a way. */
export type Subject = Role | 'key' | 'gate' | 'arrow';
type Words = Partial<Record<Subject, string>>;

/** Words with one meaning. Each item's name and effect is one too. */
export const FACTS: Words = {
  wall: 'wall, pared, paredes, muro, mur, wand, wande, mauer, parede, sciana, sciany, 墙, 墙壁, 牆, 壁, かべ, جدار, حائط',
  floor:
    'floor, empty, path, suelo, camino, sol, chemin, boden, weg, chao, caminho, podloga, sciezka, droga, 路, 通道, 地板, 道, 通路, 床, みち, طريق, ممر, أرضية',
  start:
    'start, inicio, depart, anfang, comeco, poczatek, 起点, 起點, 开始, スタート, すたーと, بداية, البداية',
  exit: 'exit, end, goal, finish, meta, arrivee, sortie, ziel, ausgang, saida, chegada, wyjscie, koniec, 终点, 終點, 出口, ゴール, ごーる, نهاية, النهاية, مخرج',
  refill: 'recarga, recharge, 士力架, スニッカーズ, سنيكرز',
  heal: "baston de caramelo, sucre d'orge, zuckerstange, bengala doce, laska cukrowa, 拐杖糖, キャンディケイン, عصا الحلوى",
  trap: 'trampa, piege, falle, armadilha, pulapka, 陷阱, 罠, わな, トラップ, فخ',
  portal: 'teleport, teleporter, portail, 传送门, ワープ, ポータル, بوابة سحرية',
  toffee: 'tofe, toffi, 太妃糖, トフィー, توفي',
  ice: 'hielo, glace, eis, gelo, lod, 冰, 氷, こおり, جليد',
};

/** What a text usually means, though the drawing may show otherwise. One under two subjects has both meanings. */
export const USUAL: Words = {
  wall: 'x, #, %, w, ⬛, 🧱, █, ■, ◼, hedge, brick, block, blocked, barrier, obstacle, obstaculo, hindernis, przeszkoda, 障碍, стена, 벽, 장애물',
  floor:
    'o, ., ⬜, □, ◻, corridor, open, space, free, walkway, final path, final route, pasillo, couloir, gang, corredor, korytarz',
  exit: `e, f, g, b, 🚪, door, out, shop, salida, fin, final, llegada, puerta, porte, ende, tur, fim, porta, drzwi,
    门, 结束, ドア, おわり, でぐち, باب, خروج, uitgang, einde, uscita, arrivo, выход, финиш, конец, 출구, 도착`,
  start: `s, a, p, in, enter, entry, entrance, begin, beginning, starting, player, doug, entrada, salida, comienzo, entree,
    debut, eingang, partida, wejscie, 入口, 入り口, はじめ, いりぐち, مدخل, دخول, ingang, partenza, ingresso, старт, вход, начало, 시작, 출발, 입구`,
};

/** The letters that are taken for an end before any other. */
export const FIRST_LETTERS = 's, e';

/** Too vague to act on. They lead to a question, with this meaning chosen. */
export const LIKELY: Words = {
  wall: 'lava, water, tree, rock, fence, bush, fire, 🌲, 🌳, 🌵, 🪨, 🔥, 🌊, ×, ✕, ✖, ❌, х, χ',
  floor: 'false, grass, road, о, ο, ○, °, ·',
  start: 'go, spawn, me, you, 🏃, 🚶, 🙂, ☺, ☻, 😀, 😊, 👦, 👧, 🧍, 🐭, 🐁, 🐰, 🐇, 🐶, 🐱, 🦄, 🤖, 🟢',
  exit: 'stop, home, house, win, escape, treasure, gate, casa, maison, haus, dom, 🏠, 🏡, 🏆, 🚩, ⚑, ⚐, ⛳, 🎯, 🧀, 🥕, 🦴, 🏰, 🔴',
  refill: `chocolate, choc, mars, twix, kitkat, cake, donut, doughnut, chocolat, schokolade, schoko, czekolada, 香蕉, バナナ, موز, banane, banan, platano, 巧克力,
    チョコ, チョコレート, شوكولاتة, 🍩, 🍰, 🧁, 🎂, 🍌`,
  heal: `sweet, sweetie, candy, lolly, lollies, lollipop, gummy, haribo, skittle, cookie, biscuit, ice cream, health, food,
    caramelo, dulce, chuche, piruleta, paleta, bonbon, sucette, sussigkeit, lutscher, lolli, doce, bala, pirulito,
    苹果, りんご, تفاحة, chicle, gominola, gummibarchen, keks, apfel, pomme, manzana, maca, jablko, jelly, marshmallow, mint, gum, cukierek, lizak, 糖果, 糖, 棒棒糖, あめ, 飴, キャンディ, おかし, お菓子, حلوى, مصاصة, 🍪, 🍦, 🍎, 🍓, ❤`,
  trap: 'spike, poison, bomb, monster, danger, tomate, pomidor, liquorice, licorice, 💣, 💀, ☠, 🍅',
  portal: 'warp, jump',
  toffee: 'sticky, caramel, treacle, mud, glue, karamell, karmel',
  ice: 'i, icy, slippery, slippy, slip, slide, sliding, frozen, ⛸',
  key: 'k, key, opens, unlocks, llave, cle, clef, schlussel, chave, klucz, 钥匙, 鑰匙, 鍵, かぎ, カギ, مفتاح, 🔑, 🗝',
  gate: `g, d, l, gate, door, lock, locked, padlock, puerta, candado, porte, cadenas, tur, tor, schloss, porta, portao, drzwi,
    brama, 门, 锁, ドア, 扉, とびら, باب, بوابة, 🚪, 🔒, 🔐, 🔓`,
  arrow: 'arrow, only, one way, flecha, fleche, pfeil, seta, strzalka, 箭头, 矢印, سهم',
  'arrow-down': 'v',
};

export const WAYS = {
  up: 'up, arriba, haut, oben, cima, gora, 上, أعلى, ↑, ⬆, 👆, ^',
  down: 'down, abajo, bas, unten, baixo, dol, 下, أسفل, ↓, ⬇, 👇',
  left: 'left, izquierda, gauche, links, esquerda, lewo, 左, يسار, ←, ⬅, 👈, <',
  right: 'right, derecha, droite, rechts, direita, prawo, 右, يمين, →, ➡, 👉, >',
} as const;

export const COLOURS = {
  red: 'red, rojo, roja, rouge, rot, roter, rote, rotes, vermelho, vermelha, czerwony, czerwona, czerwone, 红, 红色, 赤, 赤い, أحمر, 🔴, 🟥',
  green:
    'green, verde, vert, verte, grun, gruner, grune, grunes, zielony, zielona, zielone, 绿, 绿色, 緑, أخضر, 🟢, 🟩, 💚',
  blue: 'blue, azul, bleu, bleue, blau, blauer, blaue, blaues, niebieski, niebieska, niebieskie, 蓝, 蓝色, 青, 青い, أزرق, 🔵, 🟦, 💙',
  black: 'black, negro, noir, schwarz, preto, czarny, czarne, 黑, 黑色, 黒, أسود',
  white: 'white, blanco, blanc, weiss, branco, bialy, biale, 白, 白色, أبيض',
  grey: 'grey, gray, silver, gris, grau, cinza, szary, 灰, 灰色, رمادي',
  orange: 'orange, naranja, laranja, pomaranczowy, 橙色, オレンジ, برتقالي',
  yellow: 'yellow, gold, golden, amarillo, amarilla, jaune, gelb, amarelo, amarela, zolty, 黄, 黄色, أصفر',
  purple: 'purple, morado, violet, lila, roxo, fioletowy, 紫, 紫色, بنفسجي',
  pink: 'pink, rosa, rose, rozowy, 粉色, ピンク, وردي',
  brown: 'brown, marron, braun, marrom, brazowy, 棕色, 茶色, بني',
} as const;

/** These add nothing to the words beside them, as in `the end` or `Start here`. */
export const FILLERS = `the, a, an, is, are, here, point, line, way, bar, el, la, de, aqui, punto, le, ici, der, die, das, hier,
  o, ponto, tu, tutaj, 色, の, هنا`;

/** With one of these, a phrase no longer means what it names, as in `dead end`. */
export const DENIALS =
  'no, not, dont, never, fake, false, dead, wrong, to, falso, falsa, faux, fausse, pas, nicht, kein, nao, nie';

/** The columns of a list of items. The earlier of two headings wins where a sheet has both. */
export const ITEM_HEADINGS = {
  name: 'name, item, item name, sweet, candy, type, nombre, objeto, nom, objet, gegenstand, nome, nazwa, przedmiot, 名称, 名字, 名前, アイテム, الاسم',
  x: 'x, xpos, posx, x position, xcoord, x coordinate, column, col, columna, colonne, spalte, coluna, kolumna, 列, العمود',
  y: 'y, ypos, posy, y position, ycoord, y coordinate, row, fila, ligne, zeile, linha, wiersz, 行, الصف',
  cell: 'cell, where, place, position, location, address, square, celda, casilla, cellule, case, zelle, feld, celula, komorka, pole, 单元格, 位置, セル, الخلية',
  url: 'url, picture, image, sprite, imagen, bild, imagem, obrazek, 图片, 画像, صورة',
  effect: 'effect, efecto, effet, effekt, wirkung, efeito, efekt, 效果, 効果, التأثير',
} as const;

export const SETTINGS_HEADINGS = {
  name: 'setting, name, key, option, ajuste, reglage, einstellung, configuracao, ustawienie, 设置, 設定, الإعداد',
  value: 'value, valor, valeur, wert, wartosc, 值, 値, القيمة',
} as const;

/** What may stand over a key, or before it on one line. */
export const KEY_HEADINGS = 'key, legend, leyenda, clave, legende, legenda, 图例, 凡例, مفتاح';
