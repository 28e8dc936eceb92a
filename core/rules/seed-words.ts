const FLAVOURS =
  'minty fizzy chewy zesty nutty fruity sticky crunchy creamy sugary tangy gooey frosty toasty lemony swirly'.split(
    ' ',
  );
const SWEETS =
  'fudge toffee nougat truffle lolly gumdrop sherbet caramel bonbon wafer jelly cookie praline brittle sundae muffin'.split(
    ' ',
  );

const SMALLEST_NUMBER = 10;
const NUMBERS = 90;
const SEEDS = FLAVOURS.length * SWEETS.length * NUMBERS;

/** A seed that is easy to say and remember, such as `minty-fudge-42`, from a whole number or a fraction below 1. */
export function seedFrom(entropy: number): string {
  const size = Math.abs(entropy);
  const index = Math.floor(size < 1 ? size * SEEDS : size) % SEEDS;
  const pair = Math.floor(index / NUMBERS);
  const flavour = FLAVOURS[pair % FLAVOURS.length];
  const sweet = SWEETS[Math.floor(pair / FLAVOURS.length)];
  return `${flavour}-${sweet}-${SMALLEST_NUMBER + (index % NUMBERS)}`;
}
