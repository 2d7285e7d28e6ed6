import { type ReactNode, useEffect } from 'react';
import { type Side, SIDES } from '../../../../engine/core/sides';
import { lastRound, stagedBuildRefusal } from '../../../../engine/ironsprue/flow/staging';
import { MOST_STAGED_POINTS } from '../../../../engine/ironsprue/model/situation';
import type { DraftBuild } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { boardIn } from '../../../../engine/ironsprue/scene';
import { DEFAULT_NAMES } from '../../../../store/match/seats';
import { Button } from '../../../../ui/kit/Button';
import { Menu, type MenuItem } from '../../../../ui/kit/Menu';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { TeamName } from '../../../../ui/kit/TeamName';
import { useOnReturn } from '../../../../ui/kit/useListener';
import { SeatChoice } from '../../../../ui/match/SeatChoice';
import { resolveRoster } from '../../bench/itemOrigins';
import { useRosters } from '../../bench/rosters';
import { BOTS } from '../../table/bots/seats';
import { SidePanel } from '../../../../ui/workshop/maps/BoardPane';
import { mapItems } from '../mapItems';
import { Amount } from './Amount';
import { Order } from './Order';
import { OtherStagings } from './OtherStagings';
import { addPiece, followBench, playOn, type Recruit, restage, startAgain, useSandbox } from './sandboxStore';
import type { Stage } from './staging';
import styles from './sandbox.module.css';

const withAt = <T,>([first, second]: [T, T], side: Side, value: T): [T, T] =>
  side === 0 ? [value, second] : [first, value];

function SideChoices({ pack, side }: { pack: Pack; side: Side }): ReactNode {
  const { seats, score } = useSandbox((sandbox) => sandbox.staging);
  const { rosters } = useRosters();
  const name = DEFAULT_NAMES[side];
  const item = (build: DraftBuild, from: string, source: Omit<Recruit, 'build'>): MenuItem => {
    const refusal = stagedBuildRefusal(pack, build);
    return refusal
      ? { label: build.name, note: `${from}. ${refusal.message}` }
      : { label: build.name, note: from, run: () => addPiece(side, { build, ...source }) };
  };
  const kits = pack.kits.map((build, kit) => item(build, 'Kit', { kit }));
  const rostered = rosters.flatMap(({ storageKey: { key }, roster }) => [
    null,
    ...resolveRoster(pack, roster).mechs.map((build, place) => item(build, roster.name, { roster: { key, place } })),
  ]);
  const ready = pack.rosters.flatMap((roster) => [null, ...roster.mechs.map((build) => item(build, roster.name, {}))]);
  return (
    <section aria-label={name}>
      <div className={styles.line}>
        <h3>
          <TeamName side={side}>{name}</TeamName>
        </h3>
        <Menu
          className={styles.menu}
          label="Add"
          name={`Add a mech to ${name}`}
          items={[...kits, ...rostered, ...ready]}
        />
        Score
        <Amount
          label={`${name}’s score`}
          value={score[side]}
          most={MOST_STAGED_POINTS}
          onChange={(points) => restage({ score: withAt(score, side, points) })}
        />
      </div>
      <SeatChoice
        bots={BOTS}
        label={`Who plays ${name}`}
        seat={seats[side]}
        onChoose={(seat) => restage({ seats: withAt(seats, side, seat) })}
      />
    </section>
  );
}

/** All of a situation but the state of each mech. */
export function SituationPanel({ stage }: { stage: Stage }): ReactNode {
  const { scene, command, refusal } = stage;
  useEffect(() => void followBench(), []);
  useOnReturn(followBench);
  return (
    <SidePanel aria-label="Situation">
      <section className={styles.line}>
        <Menu
          className={styles.menu}
          label={boardIn(scene).map.name}
          name="Map"
          items={mapItems(scene.pack, (map) => restage({ map }))}
        />
        Round
        <Amount
          label="Round"
          value={command.situation.round}
          least={1}
          most={lastRound(scene.pack)}
          onChange={(round) => restage({ round })}
        />
      </section>
      {SIDES.map((side) => (
        <SideChoices key={side} pack={scene.pack} side={side} />
      ))}
      <Order stage={stage} />
      <OtherStagings pack={scene.pack} />
      <section className={styles.go}>
        <p role="status" className={refusal ? 'bad' : 'muted'}>
          {refusal ? refusal.message : 'Reports leave staged games out.'}
          {refusal && <RuleLink rule={refusal.rule} />}
        </p>
        <div className="row">
          <Button small onClick={startAgain}>
            Start again
          </Button>
          <Button primary aria-disabled={refusal !== null} onClick={playOn}>
            Play from here
          </Button>
        </div>
      </section>
    </SidePanel>
  );
}
