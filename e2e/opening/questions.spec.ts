import { once } from 'node:events';
import type { Locator, Page } from 'playwright';
import { gridCsv } from '../../fixtures/sheet-files';
import { expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { colouredWorkbook } from '../support/coloured-sheet';
import {
  answer,
  banner,
  clickSheet,
  corridor,
  dialog,
  dragSheet,
  noneOfThese,
  openFiles,
  save,
  sheet,
  title,
  verdict,
  whichMaze,
} from '../support/opening';
import { button, meter, playfield, resizeWindow, tap } from '../support/play';

const play = (page: Page) => page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true });

/** A title, two mazes side by side with no gap between them, a third below, and no ends. */
function busySheet(middleRow: string) {
  const maze = ['#########', '#...#...#', middleRow, '#.#...#.#', '#########'];
  const other = ['#######', '#.....#', '#.###.#', '#...#.#', '#######'];
  return colouredWorkbook(
    { B3: maze, K3: other, B10: other },
    { '#': '1F3864', y: 'FFD966' },
    { B1: 'My mazes, best one first', L11: 'Homework', L12: 'Due Friday' },
  );
}

test('a busy sheet is settled by dragging and clicking alone, and stays so', async ({ launch }) => {
  const maze = save('busy.xlsx', await busySheet('#.#y#.#.#'));
  const { app, page, home } = await launch({ args: [maze] });
  await resizeWindow(app, 820, 580);
  await noneOfThese(page);
  await expect(dialog(page, 'Which one is your maze?').locator('.thumbnail')).toHaveCount(2);
  await expectAccessible(page);
  await dragSheet(page, 'B3', 'J7');
  await expect(page.getByLabel('The cells of the maze', { exact: true })).toHaveValue('B3:J7');

  await button(page, /^The colour of E5/).click();
  await answer(page, 'Wall').click();
  await expect(dialog(page, 'Where does Doug start?')).toBeVisible();
  await clickSheet(page, 'B3');
  await expect(page.getByRole('dialog')).toContainText('That is a wall');
  await expectAccessible(page);
  await clickSheet(page, 'C6');
  await expect(dialog(page, 'Where is the door?')).toBeVisible();
  await clickSheet(page, 'I6');
  await expect(verdict(page)).toHaveText("Can't be won: walls are in the way");
  await clickSheet(page, 'E5');
  await expect(dialog(page, 'What is this colour in E5?')).toBeVisible();
  await expectAccessible(page);
  await answer(page, 'Candy Cane').click();
  await expect(verdict(page)).toHaveText('Can be won! Par 14');
  await play(page).click();
  await expect(meter(page, 'Par')).toHaveText('14');
  await expect(meter(page, 'Stamina')).toHaveText('30');

  save('busy.xlsx', await busySheet('#..y#.#.#'));
  await expect(meter(page, 'Par')).toHaveText('12');
  await Promise.all([once(app.process(), 'exit'), app.close()]);

  const { page: again } = await launch({ home, args: [maze] });
  await expect(meter(again, 'Par')).toHaveText('12');
  await button(again, 'Change my answers').click();
  await expect(verdict(again)).toHaveText('Can be won! Par 12');
  await expectAccessible(again);
  await button(again, 'Forget my answers').click();
  await expect(whichMaze(again)).toBeVisible();
  await button(again, 'Cancel').click();
  await button(again, 'Change my answers').click();
  await expect(verdict(again)).toHaveText('Can be won! Par 12');
});

test('the keyboard alone settles walls, an item and the ends, through a save', async ({ launch }) => {
  const maze = save('maze.csv', gridCsv('00011 11001 01100'));
  save('items.csv', 'name,x,y\nSponge,3,1');
  const { page } = await launch({ args: [maze] });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (control: Locator) => {
    for (let tries = 0; tries < 40 && !(await control.evaluate((one) => one.matches(':focus'))); tries++)
      await press('Tab');
    await expect(control).toBeFocused();
  };
  await tabTo(button(page, 'None of these'));
  await press('Enter');
  await tabTo(button(page, /^"1"/));
  if ((await button(page, /^"1"/).getAttribute('aria-pressed')) === 'false') await press('Enter');
  await tabTo(answer(page, 'Wall'));
  await press('Enter');
  await expect(dialog(page, 'What does "Sponge" do?')).toBeVisible();
  await tabTo(answer(page, 'Pop Rocks'));
  await press('Enter');
  await expect(dialog(page, 'Where does Doug start?')).toBeVisible();

  save('maze.csv', gridCsv('000111 110011 011001'));
  const cells = page.getByLabel('The cells of the maze', { exact: true });
  await expect(cells).toHaveValue('A1:F3');
  await tabTo(sheet(page));
  await press('Home', ...Array(4).fill('Shift+ArrowRight'), 'Shift+ArrowDown', 'Shift+ArrowDown', 'Enter');
  await expect(page.locator('.asking-body')).toHaveAttribute('aria-busy', 'false');
  await expect(cells).toHaveValue('A1:E3');
  await press('Home', 'Enter');
  await expect(dialog(page, 'Where is the door?')).toBeVisible();
  await press('Home', ...Array(4).fill('ArrowRight'), 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(dialog(page, 'Is this your maze?')).toBeVisible();
  await tabTo(play(page));
  await press('Enter');
  await expect(playfield(page)).toBeFocused();
  for (const key of 'ddsd') await tap(page, key);
  await expect(meter(page, 'Portals')).toHaveText('1');
});

test('a save that settles the question loses no answer that was given before it', async ({ launch }) => {
  const draw = async (ends: Record<string, string>) =>
    save(
      'maze.xlsx',
      await colouredWorkbook(
        { A1: ['#######', '#..y..#', '#.###.#', '#.#...#', '#######'] },
        { '#': '1F3864', y: 'FFD966' },
        ends,
      ),
    );
  const { page } = await launch({ args: [await draw({})] });
  await noneOfThese(page);
  await button(page, /^The colour of D2/).click();
  await answer(page, 'Snickers').click();
  await draw({ B4: 'S', D4: 'E' });
  await expect(button(page, '"S": Start')).toBeVisible();
  await expect(button(page, 'The colour of D2: Snickers')).toBeVisible();
  await play(page).click();
  await expect(meter(page, 'Stamina')).toHaveText('30');
});

test('two typed starts are named as the reason to ask, and the items sheet is no maze', async ({
  launch,
}) => {
  save('items.csv', 'name,x,y\nSnickers,3,1\nSnickers,4,1');
  const { page } = await launch({ args: [save('maze.csv', corridor(5).replace('o', 'S'))] });
  await noneOfThese(page);
  await expect(dialog(page, 'Where does Doug start?')).toContainText('marks more than one');
  await button(page, 'items.csv').click();
  await dragSheet(page, 'A1', 'C3');
  await expect(page.getByRole('dialog')).toContainText('The maze is in maze.csv');
  await expect(verdict(page)).toHaveText('Can be won! Par 5');
});

test('a warning leads to its cell, and a level that asked nothing can be read another way', async ({
  launch,
}) => {
  const rows = ['xxxxxxx', 'xSoooox', 'xoxxx#x', 'xoxxxEx', 'xxxxxxx'];
  const { page } = await launch({
    args: [save('maze.xlsx', await colouredWorkbook({ A1: rows }, { '#': 'FFD966' }))],
  });
  await expect(meter(page, 'Par')).toHaveText('6');
  await button(page, /^\d warning/).click();
  await expect(page.locator('td.lit')).toHaveCSS('background-color', 'rgb(255, 217, 102)');
  await expectAccessible(page);
  await button(page, 'Change how it is read').click();
  await expect(dialog(page, 'What is this colour in F3?')).toBeVisible();
  await answer(page, 'Wall').click();
  await play(page).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Change my answers').click();
  await expect(verdict(page)).toContainText("Can't be won");
  await button(page, 'Forget my answers').click();
  await play(page).click();
  await expect(button(page, 'How it was read')).toBeVisible();
  await expect(meter(page, 'Par')).toHaveText('6');
});

/** How many of the playfield's pixels are pure green, and how many pure blue. */
function pureColours(page: Page) {
  return playfield(page).evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
    const pixels = new Uint32Array(data?.buffer ?? new ArrayBuffer(0));
    const count = (colour: number) => pixels.filter((pixel) => pixel === colour).length;
    return { green: count(0xff00ff00), blue: count(0xffff0000) };
  });
}

test("own pictures come only from the level's folder, and names and cells stay text", async ({ launch }) => {
  const running = await launch();
  const { app, page } = running;
  const png = async (bgra: number[], side: number) =>
    Buffer.from(
      await app.evaluate(
        ({ nativeImage }, [colour, width]) =>
          nativeImage
            .createFromBitmap(Buffer.alloc(width * width * 4, Buffer.from(colour)), { width, height: width })
            .toPNG()
            .toString('base64'),
        [bgra, side] as const,
      ),
      'base64',
    );
  const blue = await png([255, 0, 0, 255], 16);
  const outside = save('outside.png', blue);
  save('level/green.png', await png([0, 255, 0, 255], 500));
  save('level/damaged.png', blue.subarray(0, 30));
  save('level/huge.png', await png([255, 0, 0, 255], 5100));
  const urls = ['green.png', '../outside.png', outside, 'damaged.png', 'huge.png'];
  save(
    'level/items.csv',
    ['name,x,y,url', ...urls.map((url, at) => `Snickers,${at + 2},1,${url}`)].join('\n'),
  );
  await openFiles(running, save('level/maze.csv', corridor(6)));
  await expect.poll(async () => (await pureColours(page)).green).toBeGreaterThan(1000);
  expect((await pureColours(page)).blue).toBe(0);
  await expect(banner(page)).toContainText('4 warnings');

  const markup = '<img src=x onerror=alert(1)>';
  // Windows allows no angle brackets in a name.
  const name = process.platform === 'win32' ? '&lt;b&gt;' : markup;
  await openFiles(running, save(`${name}.csv`, corridor(4).replace('o', markup).replace('S', 'strat')));
  await noneOfThese(page);
  await expect(page.getByRole('dialog')).toContainText(markup);
  await expect(page.getByRole('dialog')).toContainText(`${name}.csv`);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  save(`${name}.csv`, corridor(4));
  await expect(title(page)).toHaveText(name);
  await expect(banner(page)).toContainText(`${name}.csv`);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});
