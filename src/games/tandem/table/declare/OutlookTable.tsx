import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Actor } from '../../../../engine/tandem/model/terms';
import { type Speed, SPEEDS } from '../../../../engine/tandem/pack/terms';
import type { Scene } from '../../../../engine/tandem/scene';
import type { Opening, Openings } from '../../../../engine/tandem/turn/openings';
import { firstFew } from '../../../../saves/words';
import { SpeedMark } from '../../art/SpeedMark';
import { choiceName } from '../../words/choices';
import { SPEED_NAMES } from '../../words/labels';
import { characterName, unitName } from '../../words/names';
import type { Draft } from '../draft/draft';
import { afterPlainMove, fasterThan, gainedAt, openingsFor } from './gist';
import styles from './outlook-table.module.css';

function openingText({ pack, state }: Scene, { offer, heat, targets }: Opening): string {
  const names = firstFew(
    targets.map((id) => unitName(state, id)),
    2,
  )
    .join(', ')
    .replace(', and', ' and');
  const note = offer.type === 'attack' && !names ? 'no\u00a0target' : heat > 0 ? `${heat}\u00a0Heat` : '';
  return `${choiceName(pack, offer)}${note && ` (${note})`}${names && ` at ${names}`}`;
}

interface CellProps {
  scene: Scene;
  actor: Actor;
  speed: Speed;
  footing: keyof Openings;
}

/** Attacks that reach someone come first. After a move the other Actions go by their speed alone. */
function Cell({ scene, actor, speed, footing }: CellProps): ReactNode {
  const openings = openingsFor(scene, actor);
  const gained = gainedAt(openings, speed, footing);
  const texts = (list: Opening[]): string[] => [...new Set(list.map((opening) => openingText(scene, opening)))];
  const attacks = texts(gained.filter(({ targets }) => targets.length > 0)).join('; ');
  const others = texts(gained.filter(({ targets }) => targets.length === 0)).join(', ');
  const more = fasterThan(speed) !== undefined;
  const none = openings[speed][footing].length === 0;
  const walking = actor.seat === 'pilot' && scene.state.units[actor.unit]?.jumping === null;
  const allowed = footing === 'moved' ? afterPlainMove(speed) : `a ${SPEED_NAMES[speed]} Action`;
  const rest = none
    ? 'No Action'
    : footing === 'still'
      ? others || (attacks ? '' : 'Nothing more')
      : attacks
        ? ''
        : walking
          ? `Then ${allowed}`
          : more
            ? 'Nothing more'
            : 'Nobody in reach';
  return (
    <>
      {more && (attacks || (footing === 'still' && others)) && '+ '}
      <b>{attacks}</b>
      {attacks && rest && '; '}
      <span className="muted">{rest}</span>
    </>
  );
}

/** T6, T7. What each speed would let the character being weighed do, with and without a move. */
export function OutlookTable({ draft, className }: { draft: Draft; className?: string }): ReactNode {
  const { scene, unit, seat } = draft;
  if (unit === undefined || !seat) return null;
  const actor = { unit, seat };
  const paid = `Moving, ${scene.pack.numbers.movement.freeMoveHeat}\u00a0Heat`;
  const rows: [keyof Openings, string][] =
    seat === 'pilot'
      ? [
          ['still', 'Standing'],
          ['moved', 'Moving'],
          ['paid', paid],
        ]
      : [
          ['still', 'From here'],
          ['moved', 'If the Pilot moves first'],
        ];
  const lit = (speed: Speed): string | undefined => (speed === draft.speed ? styles.lit : undefined);
  return (
    <section className={clsx(styles.outlook, className)} aria-label="What each speed allows" tabIndex={0} data-scrolls>
      <table>
        <thead>
          <tr>
            <th scope="col" className="clip">
              {characterName(scene.state, actor)}
            </th>
            {SPEEDS.map((speed) => (
              <th key={speed} scope="col" className={lit(speed)}>
                <SpeedMark speed={speed} /> {SPEED_NAMES[speed]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([footing, title]) => (
            <tr key={footing}>
              <th scope="row">{title}</th>
              {SPEEDS.map((speed) => (
                <td key={speed} className={lit(speed)}>
                  <Cell scene={scene} actor={actor} speed={speed} footing={footing} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
