import { memo, type ReactNode } from 'react';
import { SIDES } from '../../../../engine/core/sides';
import { bodyOf, type State } from '../../../../engine/overcharge/model/state';
import { hpLeft, type Unit } from '../../../../engine/overcharge/model/unit';
import { takesTurns } from '../../../../engine/overcharge/turn/order';
import { useKeys } from '../../../../ui/kit/useKeys';
import { Track, TrackChip, TrackGroup } from '../../../../ui/table/Track';
import { Portrait } from '../../art/Portrait';
import { bodyName, characterName, sideName } from '../../words/names';
import { pickable, pickCharacter } from '../intents';
import type { SteadyView } from '../tableView';

const STANDINGS = {
  planned: 'can be picked to act next',
  waiting: 'still to act',
  now: 'acting now',
  done: 'has acted',
  downed: 'is Downed, and can be helped up',
  out: 'takes no turn',
};

const OUT: Partial<Record<Unit['status'], string>> = {
  dead: 'Dead',
  left: 'Has left',
  destroyed: 'Destroyed',
  lost: 'Destroyed',
};

function standingOf(state: State, unit: Unit): keyof typeof STANDINGS {
  if (state.battle?.turn?.unit === unit.id) return 'now';
  if (OUT[unit.status]) return 'out';
  if (unit.downed) return 'downed';
  return unit.acted && takesTurns(unit) ? 'done' : 'waiting';
}

function Chip({ view, unit, picks }: { view: SteadyView; unit: Unit; picks: number[] }): ReactNode {
  const { scene, decision, planner } = view;
  const { pack, state } = scene;
  const body = bodyOf(state, unit);
  const place = decision?.kind === 'pick' ? picks.indexOf(unit.id) : -1;
  const standing = place >= 0 ? 'planned' : standingOf(state, unit);
  const health = [`${hpLeft(body)} HP`, unit.owed > 0 ? `owes ${unit.owed} AP` : body.heat > 0 && `${body.heat} Heat`];
  const isPickable = picks.includes(unit.id);
  return (
    <TrackChip
      side={unit.side}
      standing={standing === 'downed' ? 'done' : standing}
      followed={standing === 'now' || place >= 0}
      name={bodyName(state, unit.id)}
      detail={OUT[unit.status] ?? (unit.downed ? 'Downed' : health.filter(Boolean).join(' · '))}
      picture={(className) => (
        <Portrait pack={pack} spec={body.spec} side={unit.side} unit={body} className={className} />
      )}
      aria-description={`${characterName(state, unit.id)}, ${STANDINGS[isPickable ? 'planned' : standing]}`}
      aria-keyshortcuts={place >= 0 ? `${place + 1}` : undefined}
      data-character={unit.id}
      onClick={() => (isPickable ? pickCharacter(view, unit.id) : planner.inspect(body.id))}
    />
  );
}

/** O4. Each side's characters who are still to act, and below them the rest. */
export const Strip = memo(function Strip({ view }: { view: SteadyView }): ReactNode {
  const { scene, decision } = view;
  const { state } = scene;
  const picks = pickable(view);
  const numbered = decision?.kind === 'pick' ? picks : [];
  useKeys(Object.fromEntries(numbered.map((unit, place) => [place + 1, () => pickCharacter(view, unit)])));
  const characters = state.units.filter(({ spec, status }) => spec.kind !== 'mech' && status !== 'absent');
  const those = (...standings: string[]): Unit[] =>
    characters.filter((unit) => standings.includes(standingOf(state, unit)));
  const groups = [
    ...SIDES.map((side) => ({
      title: sideName(state, side),
      label: `${sideName(state, side)}, still to act`,
      units: those('now', 'waiting').filter((unit) => unit.side === side),
    })),
    { title: 'Have acted', label: 'Have acted', units: those('done') },
    { title: 'Need help', label: 'Downed, and in need of help', units: those('downed') },
    { title: 'Out', label: 'Out of the fight', units: those('out') },
  ];
  return (
    <Track label="Order of play" count={characters.length} following={[state.battle?.turn?.unit, numbered].join()}>
      {groups.map(
        ({ title, label, units }, group) =>
          units.length > 0 && (
            <TrackGroup key={group} title={<span className="clip">{title}</span>} label={label}>
              {units.map((unit) => (
                <Chip key={unit.id} view={view} unit={unit} picks={picks} />
              ))}
            </TrackGroup>
          ),
      )}
    </Track>
  );
});
