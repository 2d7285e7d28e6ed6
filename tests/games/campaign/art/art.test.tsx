import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Character } from '../../../../src/games/campaign/art/Character';
import { ReserveIcon } from '../../../../src/games/campaign/art/Icons';
import { CAST } from '../../../../src/games/campaign/art/people/cast';
import { PLACES } from '../../../../src/games/campaign/art/places/places';
import { Portrait } from '../../../../src/games/campaign/art/Portrait';
import { SceneDrawing } from '../../../../src/games/campaign/art/SceneDrawing';
import { standardPack } from '../../../../src/games/campaign/files/standardPack';
import { CHARACTERS, DRAWINGS } from '../../../../src/games/campaign/words/drawings';

function expectAllDifferent(pictures: ReactNode[]) {
  const drawn = pictures.map((picture) => renderToStaticMarkup(picture).replace(/aria-label="[^"]*"/, ''));
  expect(new Set(drawn).size).toBe(pictures.length);
  expect(drawn.filter((markup) => /NaN|undefined/.test(markup))).toEqual([]);
}

test('every listed place has a picture of its own', () => {
  expect(Object.keys(PLACES)).toEqual(Object.keys(DRAWINGS));
  expectAllDifferent([...Object.keys(DRAWINGS), 'nowhere'].map((id) => <SceneDrawing drawing={id} />));
});

test('an unknown place is open country, whatever it is called', () => {
  expect(renderToStaticMarkup(<SceneDrawing drawing="constructor" />)).toBe(renderToStaticMarkup(<SceneDrawing />));
});

test('every listed character has a portrait, and so has a stranger', () => {
  expect(Object.keys(CAST)).toEqual(Object.keys(CHARACTERS));
  expectAllDifferent([...Object.keys(CHARACTERS), 'constructor', ''].map((who) => <Character who={who} />));
});

test('pilots differ by their face and by their health', () => {
  const states = ['well', 'hurt', 'down', 'dead'] as const;
  expectAllDifferent(
    [0, 1, 2, 9999].flatMap((face) => states.map((health) => <Portrait face={face} health={health} />)),
  );
});

test('thirty reserves and a free-text one each have an icon', () => {
  const ids = standardPack.reserves.map(({ id }) => id);
  expect(ids).toHaveLength(30);
  expectAllDifferent([...ids, 'A favour'].map((id) => <ReserveIcon reserve={id} />));
});
