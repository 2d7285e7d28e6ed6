import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import type { Pack } from '../../../src/engine/ironsprue/pack/pack';
import { booksOf } from '../../../src/games/ironsprue/rulebook/books';
import { readBooks } from '../../../src/ui/rulebook/books';
import { fill } from '../../../src/ui/rulebook/template';
import { standardPack } from '../../../src/games/ironsprue/files/standardPack';
import { Prose } from '../../../src/ui/rulebook/Prose';

const shedding = (heatShed: number): Pack => ({ ...standardPack, options: { ...standardPack.options, heatShed } });
const html = (markdown: string): string => renderToStaticMarkup(createElement(Prose, { markdown }));
const asHtml = (text: string): string => renderToStaticMarkup(text);

test.each([
  [0, '0 rounds, 0 hexes, 0 bonus dice, +0'],
  [1, '1 round, 1 hex, 1 bonus die, +1'],
  [2, '2 rounds, 2 hexes, 2 bonus dice, +2'],
])('a value of %i is put into words', (value, words) => {
  const template = ['round', 'hex/hexes', 'bonus', 'signed'].map((format) => `{{options.heatShed:${format}}}`);
  expect(fill(template.join(', '), booksOf(shedding(value)))).toBe(words);
});

test('a choice keeps one branch, and may hold another', () => {
  const template = '{{if options.heatShed=0}}none{{else}}{{if options.heatShed=1}}one{{else}}more{{end}}{{end}}';
  expect([0, 1, 2].map((value) => fill(template, booksOf(shedding(value))))).toEqual(['none', 'one', 'more']);
});

test.each(['{{game.turns}}', '{{game}}', '{{table:planets}}'])('%s is an error, not a gap in the text', (template) => {
  expect(() => fill(template, booksOf(standardPack))).toThrow(RangeError);
});

test('every entry renders with no Markdown left showing', () => {
  for (const { markdown } of readBooks(booksOf(standardPack))) expect(html(markdown)).not.toMatch(/[*|\\]/);
});

test.each([
  '<b>Big</b> &amp; bad',
  '[Ace](#top) ![x](y)',
  '**a** _b_ `c` ~~d~~ ==e==',
  'Left | Right',
  '{{game.rounds}} $&',
  'Back\\slash\\',
  '# 1: "Ace"',
])('the name %s stays plain text', (name) => {
  const pack = { ...standardPack, name, pilots: standardPack.pilots.map((pilot) => ({ ...pilot, name })) };
  expect(html(fill('{{table:abilities}}', booksOf(pack)))).toContain(`<td>${asHtml(name)}</td>`);
  expect(html(fill('The pack is {{name}}.', booksOf(pack)))).toContain(`<p>The pack is ${asHtml(name)}.</p>`);
});
