import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Fitted, lookUp, missingItems } from '../../../engine/ironsprue/build/assemble';
import { areBonded, kinship } from '../../../engine/ironsprue/build/kinship';
import { teamFault, teamWeight, TRIOS } from '../../../engine/ironsprue/build/legality';
import type { DraftBuild } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { listed } from '../../../saves/words';
import { Card } from '../../../ui/kit/Card';
import { Gauge } from '../../../ui/kit/Gauge';
import { RuleLink } from '../../../ui/kit/RuleLink';
import { Tip } from '../../../ui/kit/Tip';
import { Portrait } from '../art/Portrait';
import { abilityText } from '../words/abilities';
import { CustomItemsLine } from './CustomItems';
import { Faults } from './Faults';
import styles from './roster-puzzle.module.css';

/** D3. */
function Ability({ mech, team }: { mech: Fitted; team: Fitted[] }): ReactNode {
  const { name, pilot } = mech;
  if (!pilot)
    return (
      <li>
        <b>{name}</b> has no pilot.
      </li>
    );
  const mates = team.flatMap((other) => (other === mech ? [] : (other.pilot ?? [])));
  const kin = mates.filter((mate) => kinship(pilot, mate)).map((mate) => `${mate.name} (${kinship(pilot, mate)})`);
  return (
    <Tip text={abilityText(pilot.ability)}>
      <li className={clsx(kin.length > 0 && styles.active)} tabIndex={0}>
        <b>
          {pilot.name}: {pilot.ability.name}
        </b>
        <p>
          {kin.length > 0
            ? `Active through ${listed(kin)}`
            : `Inactive: no other ${pilot.faction} pilot or ${pilot.specialty}`}
        </p>
      </li>
    </Tip>
  );
}

function Trio({ pack, mechs, team }: { pack: Pack; mechs: readonly DraftBuild[]; team: readonly number[] }): ReactNode {
  const builds = mechs.filter((_, place) => team.includes(place));
  const fielded = builds.map((build) => lookUp(pack, build));
  const pilots = fielded.flatMap(({ pilot }) => pilot ?? []);
  const bonds = pilots.flatMap((pilot, index) =>
    pilots
      .slice(index + 1)
      .filter((other) => areBonded(pilot, other))
      .map((other) => `${pilot.name} and ${other.name}`),
  );
  const weight = builds.some((build) => missingItems(pack, build).length > 0) ? null : teamWeight(pack, mechs, team);
  const barred = teamFault(pack, mechs, team) !== null;
  const { teamCap } = pack.numbers.game;
  const title = `Without ${mechs.find((_, place) => !team.includes(place))?.name ?? ''}`;
  return (
    <Card as="li" className={clsx(styles.team, barred && styles.barred)} data-testid="team-card" aria-label={title}>
      <h3 className="clip">{title}</h3>
      <div className={styles.portraits}>
        {fielded.map((mech, index) => (
          <figure key={index}>
            <Portrait spec={mech} side={0} />
            <figcaption className="clip">{mech.name}</figcaption>
          </figure>
        ))}
      </div>
      <p className="spread">
        <span>
          Weight <b>{weight ?? 'unknown'}</b> of {teamCap} <RuleLink rule="B5" />
        </span>
        {weight !== null &&
          (barred ? (
            <b className="bad">{weight - teamCap} over</b>
          ) : (
            <b className="good">{teamCap - weight} to spare</b>
          ))}
      </p>
      <Gauge value={weight} limit={teamCap} />
      <ul className={clsx(styles.abilities, 'plain-list')}>
        {fielded.map((mech, index) => (
          <Ability key={index} mech={mech} team={fielded} />
        ))}
        <li className={clsx(bonds.length > 0 && styles.active)}>
          <b>{bonds.length > 0 ? `Bond: ${bonds.join('; ')}` : 'No Bond'}</b>
        </li>
      </ul>
    </Card>
  );
}

/** The four teams that the roster could field. */
export function RosterPuzzle({ pack, mechs }: { pack: Pack; mechs: readonly DraftBuild[] }): ReactNode {
  return (
    <div className={styles.puzzle}>
      <p className="muted">
        A game fields three of the four. An Ability works only beside a pilot of the same Faction or Specialty{' '}
        <RuleLink rule="D3" />, and a bonded pair attacks better when close <RuleLink rule="D4" />.
      </p>
      <ul className={clsx(styles.teams, 'plain-list')}>
        {TRIOS.toReversed().map((team, index) => (
          <Trio key={index} pack={pack} mechs={mechs} team={team} />
        ))}
      </ul>
      <Faults pack={pack} mechs={mechs}>
        <CustomItemsLine pack={pack} />
      </Faults>
    </div>
  );
}
