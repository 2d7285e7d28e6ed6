import clsx from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import { opponent, type Side } from '../../../../engine/core/sides';
import { assemble } from '../../../../engine/ironsprue/build/assemble';
import { teamWeight } from '../../../../engine/ironsprue/build/legality';
import { comingMap } from '../../../../engine/ironsprue/flow/match';
import { reloaded } from '../../../../engine/ironsprue/flow/teams';
import { playerOf, teamOf } from '../../../../engine/ironsprue/model/lookup';
import { LOAD_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Spec } from '../../../../engine/ironsprue/model/spec';
import type { TeamPick } from '../../../../engine/ironsprue/model/terms';
import { type Mount, MOUNTS, TEAM_SIZE } from '../../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { refusalOf } from '../../../../engine/ironsprue/perform';
import { mapBoard, type Scene } from '../../../../engine/ironsprue/scene';
import { longRange, profileOf } from '../../../../engine/ironsprue/shot/weapons';
import { give } from '../../../../store/match/commands';
import { useStoreOf } from '../../../../store/match/hooks';
import { Choices } from '../../../../ui/kit/Choices';
import { FinalButton } from '../../../../ui/kit/FinalButton';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { TeamName } from '../../../../ui/kit/TeamName';
import { Tip } from '../../../../ui/kit/Tip';
import { MatchPage } from '../../../../ui/match/MatchPage';
import { Portrait } from '../../art/Portrait';
import { ironsprue } from '../../files/game';
import { gearText } from '../../words/gear';
import { profileText } from '../../words/labels';
import { MenuCorner } from './MenuCorner';
import { RosterCard } from './RosterCard';
import styles from './team-picker.module.css';

interface LoadChoicesProps {
  pack: Pack;
  spec: Spec;
  onChoose: (weapon: Mount, load: string | null) => void;
}

/** J2. */
function LoadChoices({ pack, spec, onChoose }: LoadChoicesProps): ReactNode {
  return MOUNTS.map((mount) => {
    const { item, load } = spec.gear[mount] ?? {};
    const loads = pack.loads.filter(({ weapon }) => weapon === item?.id);
    if (item?.kind !== 'ranged' || loads.length === 0) return null;
    const choices = loads.map((each) => {
      const profile = profileOf({ mount, item, load: each }, 'load');
      const limit = each.limited ? ` · Limited ${each.limited}` : '';
      return {
        value: each.id,
        label: LOAD_NAMES[each.kind],
        tip: `${profileText(profile, longRange(profile, pack.numbers.shot))} · Weight ${each.weight}${limit}`,
      };
    });
    return (
      <div key={mount} className={styles.load}>
        <small>{item.name} load</small>
        <Choices<string | null>
          label={`${item.name} load`}
          choices={[{ value: null, label: 'None' }, ...choices]}
          value={load?.id ?? null}
          onChoose={(id) => onChoose(mount, id)}
        />
      </div>
    );
  });
}

/** B1. */
function OpenRoster({ scene: { pack, state }, side }: { scene: Scene; side: Side }): ReactNode {
  const { name, roster } = playerOf(state, side);
  const specs = useMemo(() => roster.map((build) => assemble(pack, build)), [pack, roster]);
  const benched = (place: number): boolean =>
    state.mechs.length > 0 && !teamOf(state, side).some(({ rosterPlace }) => rosterPlace === place);
  return (
    <div className={clsx(styles.openRoster, 'row')}>
      <span>
        <b>
          <TeamName side={side}>{name}</TeamName>
        </b>{' '}
        picks from
      </span>
      {specs.map((spec, place) => (
        <Tip
          key={place}
          text={Object.values(spec.gear).map((gear, index) => (
            <p key={index}>
              <b>{gear.item.name}</b> {gearText(gear, pack.numbers)}
            </p>
          ))}
        >
          <button type="button">
            <Portrait className={styles.thumbnail} spec={spec} side={side} />
            <small>
              {spec.name}
              {benched(place) && (
                <>
                  <br />
                  sat out
                </>
              )}
            </small>
          </button>
        </Tip>
      ))}
    </div>
  );
}

/** I1, J2. The pick lives here alone until it is confirmed, and is gone with this screen. */
export function TeamPicker({ scene, side }: { scene: Scene; side: Side }): ReactNode {
  const store = useStoreOf(ironsprue);
  const { pack, state } = scene;
  const between = state.results.length > 0;
  const before = teamOf(state, side).map(({ rosterPlace }) => rosterPlace);
  const [team, setTeam] = useState(before);
  const [loads, setLoads] = useState<TeamPick['loads']>([]);
  const { name, roster: brought } = playerOf(state, side);
  const roster = useMemo(() => reloaded(brought, loads), [brought, loads]);
  const specs = useMemo(() => roster.map((build) => assemble(pack, build)), [pack, roster]);
  const command = { type: 'pickTeam', team: team.toSorted(), loads } as const;
  const refusal = team.length === TEAM_SIZE ? refusalOf(scene, command) : null;
  const toggle = (place: number): void =>
    setTeam(team.includes(place) ? team.filter((at) => at !== place) : [...team, place]);
  const reload = (mech: number, weapon: Mount, load: string | null): void =>
    setLoads([
      ...loads.filter((change) => change.mech !== mech || change.weapon !== weapon),
      ...((brought[mech]?.loads[weapon] ?? null) === load ? [] : [{ mech, weapon, load }]),
    ]);
  const standsPat =
    between && loads.length === 0 && team.length === TEAM_SIZE && team.every((place) => before.includes(place));
  const header = (
    <>
      <div>
        <h1>
          <TeamName side={side}>
            {name}: {between ? 'swap a mech, or stand pat' : 'pick three'}
          </TeamName>
        </h1>
        <p>
          The game is on <b>{mapBoard(pack, comingMap(state)).map.name}</b>. Both teams are shown when both are picked.
        </p>
      </div>
      <OpenRoster scene={scene} side={opponent(side)} />
    </>
  );
  const footer = (
    <>
      <MenuCorner scene={scene} />
      <p role="status" className={refusal || team.length > TEAM_SIZE ? 'bad' : undefined}>
        {refusal ? (
          <>
            {refusal.message} <RuleLink rule={refusal.rule} />
          </>
        ) : team.length > TEAM_SIZE ? (
          'Now click the mech that goes to the reserve.'
        ) : (
          `${team.length} of ${TEAM_SIZE} picked · Weight ${teamWeight(pack, roster, team)} of ${pack.numbers.game.teamCap}`
        )}
      </p>
      <FinalButton
        primary
        disabled={team.length !== TEAM_SIZE || refusal !== null}
        onClick={() => give(store, state.decisions, [command])}
      >
        {standsPat ? 'Stand pat' : 'Confirm the team'}
      </FinalButton>
    </>
  );
  return (
    <MatchPage className={`side-${side}`} header={header} footer={footer}>
      <ul className={clsx(styles.roster, 'plain-list')} data-testid="roster">
        {specs.map((spec, place) => (
          <li key={place}>
            <RosterCard
              spec={spec}
              side={side}
              numbers={pack.numbers}
              teammates={team.includes(place) ? specs.filter((_, at) => at !== place && team.includes(at)) : null}
              onClick={() => toggle(place)}
            />
            <div>
              {between && (
                <LoadChoices pack={pack} spec={spec} onChoose={(weapon, load) => reload(place, weapon, load)} />
              )}
            </div>
          </li>
        ))}
      </ul>
    </MatchPage>
  );
}
