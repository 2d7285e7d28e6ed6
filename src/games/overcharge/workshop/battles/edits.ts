import type { Hex } from '../../../../engine/core/hex';
import { boardOf } from '../../../../engine/overcharge/board/map';
import { standingOf } from '../../../../engine/overcharge/board/site';
import { placeAt, shutSite } from '../../../../engine/overcharge/board/survey';
import { forceHexes, forceShape } from '../../../../engine/overcharge/pack/battleFaults';
import { type BattlePlan, MOST_FORCES } from '../../../../engine/overcharge/pack/battles';
import { indexOf } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { whyUnplayable } from '../../../../engine/overcharge/pack/playableMaps';
import { uniqueId } from '../../../../saves/uniqueId';
import { freeName } from '../../../../store/freeName';
import { notify } from '../../../../store/notice';
import { editPack } from '../../../../store/packs/editing';
import { placeIn } from '../../../../store/packs/items';
import { packEditor } from '../packEditor';
import { editedPack } from '../packs';
import { openBattle, pickForce, useBattleEditor } from './editor';

const openedIn = ({ battles }: Pack): BattlePlan | undefined =>
  battles[placeIn(battles, useBattleEditor.getState().battle)];

function editForces(change: (forces: BattlePlan['forces']) => unknown): void {
  editPack(packEditor, (draft) => void change(openedIn(draft)?.forces ?? []));
}

/** It has a goal that its map allows, and one enemy at the far side, so that it can be played at once. */
export function newBattle(): void {
  const pack = editedPack();
  const playable = pack.maps.filter((each) => !whyUnplayable(pack, each));
  const map = playable.find(({ use }) => use === 'sortie') ?? playable[0] ?? pack.maps[0];
  if (!map) return;
  const board = boardOf(map);
  const kinds = board.things.map(({ kind }) => kind);
  const kind = board.exits.length > 0 ? 'escape' : kinds.includes('works') ? 'sabotage' : 'hold';
  const forces = pack.enemies.slice(0, 1).map(({ id: enemy }) => {
    const far = standingOf(shutSite(board), forceShape(pack, { enemy })).fits.lastIndexOf(1);
    return { enemy, role: 'enemy' as const, ...placeAt(Math.max(0, far)), round: 1 };
  });
  const [id, name] = [
    uniqueId('battle'),
    freeName(
      'New battle',
      pack.battles.map((each) => each.name),
    ),
  ];
  const battle: BattlePlan = {
    id,
    name,
    briefing: '',
    won: '',
    lost: '',
    danger: 1,
    map: map.id,
    goal: { kind, count: 1 },
    forces,
  };
  editPack(packEditor, ({ battles }) => void battles.push(battle));
  if (indexOf(editedPack()).battles.has(id)) openBattle(id);
}

export function removeForce(place: number): void {
  editForces((forces) => forces.splice(place, 1));
  pickForce(null);
}

/** The places of the forces whose footprints hold a hex. */
export const forcesAt = (pack: Pack, { forces }: BattlePlan, hex: Hex): number[] =>
  forces.flatMap((force, place) => (forceHexes(pack, force).includes(hex) ? place : []));

/** A click adds what is waiting, picks each force on the hex in turn, or moves the picked one. Shift always moves it. */
export function pickHex(hex: Hex, withShift = false): void {
  const [pack, { picked, adding }] = [editedPack(), useBattleEditor.getState()];
  const battle = openedIn(pack);
  const map = battle && indexOf(pack).maps.get(battle.map);
  if (!map) return;
  const [here, moved] = [forcesAt(pack, battle, hex), battle.forces[picked ?? -1]];
  if (adding === null && here.length > 0 && !(withShift && moved))
    return pickForce(here[here.indexOf(picked ?? -1) + 1] ?? null);
  const enemy = adding ?? moved?.enemy;
  if (enemy === undefined) return;
  if (!standingOf(shutSite(boardOf(map)), forceShape(pack, { enemy })).fits[hex])
    return notify('All of its footprint must fit, and only Size 0 fits indoors.', 'O6');
  if (adding === null) return editForces((forces) => Object.assign(forces[picked ?? -1] ?? {}, placeAt(hex)));
  if (battle.forces.length === MOST_FORCES) return notify(`A battle has at most ${MOST_FORCES} units.`);
  editForces((forces) => forces.push({ enemy, role: 'enemy', ...placeAt(hex), round: 1 }));
  pickForce(battle.forces.length);
}
