import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { fromRoot } from '../build/support/paths.mjs';
import { readPageData } from '../core/page-format/page-data';
import { pictureSize } from '../renderer/features/opening/loading/picture-size';
import { chooseInDialog, expect, saveInDialog, test } from './support/app';
import { expectAccessible } from './support/axe';
import { allMarked, markClass } from './support/class';
import { corridor, dialog, openFiles, save, title } from './support/opening';
import { button, chooseMenuItem, playRoute, shownScreen, tap } from './support/play';
import { browse, saveRunAs } from './support/shared-page';

test('a class becomes a contest, and the runs that come back are marked and ranked', async ({ launch }) => {
  const folder = test.info().outputPath('7B');
  save('7B/Amber/maze.csv', corridor(3));
  save('7B/Amber/items.csv', 'name,x,y,url,effect\nGem,2,1,gem.png,heal');
  save('7B/Amber/gem.png', readFileSync(fromRoot('build/icons/512x512.png')));
  save('7B/Indigo/maze.csv', corridor(2));
  save('7B/Violet/maze.csv', 'x,x,x,x,x\nx,S,x,E,x\nx,x,x,x,x');
  const file = test.info().outputPath('contest.html');
  const teacher = await launch({ args: [folder] });
  await markClass(teacher.page);
  await chooseMenuItem(teacher.app, 'share');
  await expect(dialog(teacher.page, 'Share 2 mazes')).toContainText('1 left out');
  await teacher.page.getByRole('switch', { name: 'Contest' }).click();
  await expect(dialog(teacher.page, 'Share 2 mazes')).toContainText('It can’t stop anyone');
  await saveInDialog(teacher.app, file);
  await button(teacher.page, 'Save the page').click();
  await expect(teacher.page.getByText('Saved contest.html')).toBeVisible();
  expect(readFileSync(file, 'utf8')).not.toMatch(/Amber|Indigo|Violet/);
  const [picture] = readPageData(readFileSync(file, 'utf8')).pictures;
  expect(pictureSize(Buffer.from(picture, 'base64'))).toEqual({ width: 192, height: 192 });

  const { page, downloaded, close } = await browse(launch, file);
  await button(page, /Maze 1/).waitFor();
  await expectAccessible(page);
  await button(page, /Maze 1/).click();
  await playRoute(page, 'd a d');
  await tap(page, 'h');
  await expect(button(page, /Hint|Show me/)).toHaveCount(0);
  await playRoute(page, 'd');
  await saveRunAs(page, 'Early');
  const early = readFileSync(await downloaded('Early - 1 won'));
  await button(page, 'Play again').click();
  await playRoute(page, 'd d');
  await button(page, /^Next/).click();
  await expect(title(page)).toContainText('Maze 2');
  await playRoute(page, 'd d d');
  await button(page, 'Leave').click();
  await expect(page.locator('.level-card .earned')).toHaveCount(6);
  await saveRunAs(page, 'Late');
  const path = await downloaded('Late - 2 won');
  const all = readFileSync(path);
  await close();

  const entries = zipSync({
    'Blue_1_assignsubmission_file/runs.json': early,
    'Gold_2_assignsubmission_file/contest.html': readFileSync(file),
    [`Red_3_assignsubmission_file/${basename(path)}`]: all,
    'Teal_4_assignsubmission_file/copy.json': all,
  });
  await openFiles(teacher, save('entries.zip', entries));
  await button(teacher.page, 'Mark it as a class').click();
  await chooseInDialog(teacher.app, [file]);
  await button(teacher.page, 'Choose').click();
  await button(teacher.page, 'Choose a file').click();
  await expect(teacher.page.getByRole('combobox', { name: 'Marked by' })).toContainText('2 mazes, 6 points');
  await expectAccessible(teacher.page);
  await button(teacher.page, 'Mark it').click();
  await button(teacher.page, 'Rank').click();
  await allMarked(teacher.page);
  await expect(shownScreen(teacher.page).locator('tbody tr')).toHaveText([
    /^1RedWon 2 of 26 \/ 6Same run as Teal/,
    /^1Teal/,
    /^3BlueWon 1 of 22 \/ 6/,
    /^Gold.*– \/ 6Waits/,
  ]);
  await expectAccessible(teacher.page);

  const upload = test.info().outputPath('feedback.zip');
  await saveInDialog(teacher.app, upload);
  await button(teacher.page, 'Hand back').click();
  await button(teacher.page, 'Save one zip').click();
  await expect(teacher.page.getByText('Saved feedback.zip, with 4 feedback pages')).toBeVisible();
  const pages = unzipSync(readFileSync(upload));
  expect(strFromU8(pages['Blue_1_assignsubmission_file/feedback.html'])).toContain('You won 1 of 2 mazes');
});
