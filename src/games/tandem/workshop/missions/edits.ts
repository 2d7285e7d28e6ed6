import { columnOf, distance, rowOf, type Square } from '../../../../engine/core/square';
import { boardOf } from '../../../../engine/tandem/board/map';
import { groundOf } from '../../../../engine/tandem/board/mapFaults';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import { squareOf } from '../../../../engine/tandem/pack/missionFaults';
import { type BattlePlan, battleSchema, type Mission } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { whyUnplayable } from '../../../../engine/tandem/pack/playableMaps';
import { uniqueId } from '../../../../saves/uniqueId';
import { freeName } from '../../../../store/freeName';
import { notify } from '../../../../store/notice';
import { editPack } from '../../../../store/packs/editing';
import { copyItem, deleteItem } from '../../../../store/packs/items';
import { packEditor } from '../packEditor';
import { editedPack } from '../packs';
import { openIn, type OpenMission, openMission, type Piece, useMissionEditor } from './editor';

const opened = (pack = editedPack()): OpenMission | null => openIn(pack, useMissionEditor.getState());
const placeAt = (square: Square): { column: number; row: number } => ({ column: columnOf(square), row: rowOf(square) });

function editMission(change: (open: OpenMission, draft: Pack) => unknown): void {
  editPack(packEditor, (draft) => {
    const open = opened(draft);
    if (open) change(open, draft);
  });
}

/** One enemy, as far from the players as the map allows, so that a new battle can be played at once. */
function firstBattle(pack: Pack): BattlePlan {
  const playable = pack.maps.filter((each) => !whyUnplayable(pack, each));
  const map = playable.find(({ use }) => use === 'mission') ?? playable[0] ?? pack.maps[0];
  const ground = map ? [...groundOf(boardOf(map))] : [];
  const far = ground.reduce(
    (best, square) => (distance(ground[0] ?? 0, square) > distance(ground[0] ?? 0, best) ? square : best),
    ground[0] ?? 0,
  );
  const forces = pack.enemies
    .slice(0, 1)
    .map(({ id }) => ({ enemy: id, role: 'enemy' as const, ...placeAt(far), round: 1 }));
  return { name: 'New battle', text: '', map: map?.id ?? '', goal: { kind: 'defeat' }, forces, crates: [] };
}

export function newMission(): void {
  const pack = editedPack();
  const name = freeName(
    'New mission',
    pack.missions.map((each) => each.name),
  );
  const mission: Mission = {
    id: uniqueId('mission'),
    name,
    briefing: '',
    won: '',
    lost: '',
    battles: [firstBattle(pack)],
  };
  editPack(packEditor, ({ missions }) => void missions.push(mission));
  if (editedPack().missions.some(({ id }) => id === mission.id)) openMission(mission.id, null);
}

export function copyMission({ place }: OpenMission): void {
  const id = copyItem(packEditor, 'missions', place);
  if (id && editedPack().missions.some((mission) => mission.id === id)) openMission(id, null);
}

export function deleteMission({ mission, place }: OpenMission): void {
  deleteItem(packEditor, 'missions', place);
  notify(`${mission.name} is deleted. Undo brings it back.`);
}

/** T30. Moves a mission earlier or later in the career. */
export function moveMission({ mission, place, number }: OpenMission, by: 1 | -1): void {
  openMission(mission.id, number);
  editPack(packEditor, ({ missions }) => void missions.splice(place + by, 0, ...missions.splice(place, 1)));
}

export function addBattle({ mission }: OpenMission): void {
  const battle = firstBattle(editedPack());
  editMission((open) => open.mission.battles.push(battle));
  openMission(mission.id, mission.battles.length);
}

export function deleteBattle({ mission, battle, number }: OpenMission): void {
  editMission((open) => open.mission.battles.splice(number, 1));
  openMission(mission.id, Math.max(0, number - 1));
  notify(`${battle.name} is deleted. Undo brings it back.`);
}

export function removePiece({ list, place }: Piece): void {
  editMission(({ battle }) => battle[list].splice(place, 1));
  useMissionEditor.setState({ picked: null });
}

function addPiece({ battle }: OpenMission, enemy: string | null, square: Square): void {
  const list = enemy === null ? 'crates' : 'forces';
  const place = battle[list].length;
  if (!battleSchema.shape[list].safeParse([...battle[list], ...battle[list].slice(0, 1)]).success)
    return notify(`A battle has at most ${place} ${enemy === null ? 'crates' : 'units'}.`);
  editMission(({ battle: { forces, crates } }) =>
    enemy === null ? crates.push(placeAt(square)) : forces.push({ enemy, role: 'enemy', ...placeAt(square), round: 1 }),
  );
  useMissionEditor.setState({ picked: { list, place }, adding: null });
}

export const piecesAt = (battle: BattlePlan, square: Square): Piece[] =>
  (['forces', 'crates'] as const).flatMap((list) =>
    battle[list].flatMap((piece, place) => (squareOf(piece) === square ? { list, place } : [])),
  );

/** A click adds what is waiting, picks each piece on the square in turn, or moves the picked one. Shift always moves it. */
export function pickSquare(square: Square, withShift = false): void {
  const [open, { picked, adding }] = [opened(), useMissionEditor.getState()];
  const map = open && indexOf(editedPack()).maps.get(open.battle.map);
  if (!open || !map) return;
  const here = piecesAt(open.battle, square);
  if (!adding && here.length > 0 && !(withShift && picked)) {
    const last = here.findIndex(({ list, place }) => list === picked?.list && place === picked.place);
    return useMissionEditor.setState({ picked: here[last + 1] ?? null, battle: open.number });
  }
  if (!adding && !picked) return;
  if (boardOf(map).solid[square]) return notify('Nothing can stand in a wall or in low cover.', 'T3');
  if (adding) addPiece(open, adding.enemy, square);
  else if (picked) editMission(({ battle }) => Object.assign(battle[picked.list][picked.place] ?? {}, placeAt(square)));
}
