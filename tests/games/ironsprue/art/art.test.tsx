import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { equipment } from '../../../../rules/ironsprue/equipment.json';
import parts from '../../../../rules/ironsprue/parts.json';
import { EMBLEMS, LOCATIONS } from '../../../../src/engine/ironsprue/pack/build';
import type { Look, WearByPart } from '../../../../src/games/ironsprue/art/look';
import { assemble } from '../../../../src/games/ironsprue/art/mech/assemble';
import { bounds, draw } from '../../../../src/ui/ink/shapes';
import { FIGURE_SIZE, MechFigure, partAnchor } from '../../../../src/games/ironsprue/art/MechFigure';
import { PartIcon } from '../../../../src/games/ironsprue/art/PartIcon';

const SOLDIER: Look = {
  chassis: 'lancer',
  head: 'visor',
  rightArm: 'trooper',
  leftArm: 'trooper',
  legs: 'strider',
  back: 'rack',
  rightHand: 'rifle',
  leftHand: 'buckler',
  twoHanded: false,
};
const SNIPER: Look = { ...SOLDIER, rightHand: 'longrifle', leftHand: null, twoHanded: true };
const HELD = equipment.filter(({ hands }) => hands > 0);

function markup(look: Look, wear?: WearByPart, lostAs?: 'outline' | 'gone'): string {
  return renderToStaticMarkup(
    <svg>
      <MechFigure look={look} colour="#c8420f" wear={wear} lostAs={lostAs} />
    </svg>,
  );
}

/** Only the lines drawn, so that two figures cannot differ by a label alone. */
function linework(look: Look): string {
  return (markup(look).match(/ d="[^"]*"/g) ?? []).join('');
}

function itemsShown(...figure: Parameters<typeof markup>): string[] {
  return [...markup(...figure).matchAll(/data-item="([^"]*)"/g)].map(([, item]) => item ?? '').sort();
}

describe('the catalogue', () => {
  test.each([
    ['chassis', parts.chassis],
    ['head', parts.heads],
    ['rightArm', parts.arms],
    ['leftArm', parts.arms],
    ['legs', parts.legs],
    ['back', parts.backs],
    ['rightHand', HELD],
  ])('every %s has a drawing of its own, and an unknown one has a plain drawing', (slot, entries) => {
    const ids = [...entries.map(({ id }) => id), 'unknown'];
    expect(new Set(ids.map((id) => linework({ ...SOLDIER, [slot]: id }))).size).toBe(ids.length);
    expect(linework({ ...SOLDIER, [slot]: 'constructor' })).toBe(linework({ ...SOLDIER, [slot]: 'unknown' }));
  });

  test.each(parts.chassis)('$name stays inside the box, whatever it carries and with or without legs', (chassis) => {
    const builds = HELD.flatMap(({ id, hands }, item) =>
      parts.legs.map((legs, index): Look => {
        const inTurn = (entries: { id: string }[]): string => entries[(item + index) % entries.length]?.id ?? '';
        const hold = { rightHand: id, leftHand: null, twoHanded: hands === 2 };
        const others = { head: inTurn(parts.heads), rightArm: inTurn(parts.arms), back: inTurn(parts.backs) };
        return { ...SOLDIER, ...hold, ...others, chassis: chassis.id, legs: legs.id };
      }),
    );
    const overflows = (look: Look, wear: WearByPart): boolean => {
      const { pieces, shared } = assemble(look, wear, 'gone');
      const whole = draw(...LOCATIONS.map((part) => pieces[part].drawing), shared?.drawing ?? []);
      return !Object.values(bounds(whole)).every((edge) => edge >= 0 && edge <= FIGURE_SIZE);
    };
    expect(builds.filter((look) => overflows(look, {}) || overflows(look, { legs: 'lost' }))).toEqual([]);
  });
});

describe.each(['outline', 'gone'] as const)('with lost parts drawn as %s', (lostAs) => {
  test('a lost arm takes its one-handed item with it', () => {
    expect(itemsShown(SOLDIER, { rightArm: 'damaged' }, lostAs)).toEqual(['buckler', 'rifle']);
    expect(itemsShown(SOLDIER, { rightArm: 'lost' }, lostAs)).toEqual(['buckler']);
    expect(itemsShown(SOLDIER, { leftArm: 'lost' }, lostAs)).toEqual(['rifle']);
    const armless = { rightArm: 'lost' } as const;
    expect(markup(SOLDIER, armless, lostAs)).toBe(markup({ ...SOLDIER, rightHand: null }, armless, lostAs));
  });

  test('a two-handed item stays while one arm is left', () => {
    expect(itemsShown(SNIPER, { rightArm: 'lost' }, lostAs)).toEqual(['longrifle']);
    expect(itemsShown(SNIPER, { leftArm: 'lost' }, lostAs)).toEqual(['longrifle']);
    expect(itemsShown(SNIPER, { rightArm: 'lost', leftArm: 'lost' }, lostAs)).toEqual([]);
  });

  test.each(LOCATIONS)('the %s keeps one group of its own', (part) => {
    expect(markup(SNIPER, { [part]: 'lost' }, lostAs).split(`data-part="${part}"`)).toHaveLength(2);
  });
});

test("the mech's right arm is on the viewer's left", () => {
  expect(partAnchor(SOLDIER, 'rightArm').x).toBeLessThan(FIGURE_SIZE / 2);
  expect(partAnchor(SOLDIER, 'leftArm').x).toBeGreaterThan(FIGURE_SIZE / 2);
});

describe('on the bench', () => {
  const BARE: Look = { ...SOLDIER, chassis: null, head: null, rightArm: null, leftArm: null, legs: null, back: null };

  test('a part not yet chosen is a placeholder, and what the hands hold still shows', () => {
    expect(markup(BARE).match(/data-wear="unchosen"/g)).toHaveLength(LOCATIONS.length);
    expect(markup({ ...SOLDIER, head: null }).match(/data-wear="unchosen"/g)).toHaveLength(1);
    expect(linework(BARE)).not.toBe(linework({ ...BARE, rightHand: null }));
    expect(itemsShown({ ...BARE, rightHand: 'maul', leftHand: null, twoHanded: true })).toEqual(['maul']);
    expect(markup({ ...BARE, rightHand: null, leftHand: null })).not.toMatch(/NaN|Infinity/);
  });

  test.each(parts.chassis)('$name wears each emblem', ({ id }) => {
    const figures = [undefined, ...EMBLEMS].map((emblem) => linework({ ...SOLDIER, chassis: id, emblem }));
    expect(new Set(figures).size).toBe(EMBLEMS.length + 1);
  });

  test.each([
    ['chassis', parts.chassis],
    ['head', parts.heads],
    ['rightArm', parts.arms],
    ['legs', parts.legs],
    ['back', parts.backs],
    ['item', equipment],
  ] as const)('every %s has an icon of its own', (place, entries) => {
    const ids = [...entries.map(({ id }) => id), 'unknown'];
    const icons = ids.map((id) => renderToStaticMarkup(<PartIcon place={place} part={{ id }} />));
    expect(new Set(icons).size).toBe(ids.length);
  });
});
