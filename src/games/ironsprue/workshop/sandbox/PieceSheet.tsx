import type { ReactNode } from 'react';
import { stagedBuildRefusal } from '../../../../engine/ironsprue/flow/staging';
import { isWhole, reactorCap } from '../../../../engine/ironsprue/mech/stats';
import { isAlive } from '../../../../engine/ironsprue/model/lookup';
import { CRITICAL_NAMES, LOAD_NAMES, PART_NAMES } from '../../../../engine/ironsprue/model/names';
import { STAGED_STATES, type StagedState } from '../../../../engine/ironsprue/model/situation';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { LOCATIONS, MOUNTS } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { Button } from '../../../../ui/kit/Button';
import { ButtonRow } from '../../../../ui/kit/Choices';
import { TeamName } from '../../../../ui/kit/TeamName';
import { wearOf } from '../../art/look';
import { Portrait } from '../../art/Portrait';
import { Amount } from './Amount';
import { changePiece, removePiece, setDurability } from './sandboxStore';
import { buildOf, type SandboxPiece } from './staging';
import { WatchChoice } from './WatchChoice';
import styles from './sandbox.module.css';

const STATE_NAMES: Record<StagedState, string> = {
  prone: 'Prone',
  locked: 'Locked',
  braced: 'Braced',
  prepared: 'Prepared',
  enraged: 'Enraged',
  slowed: 'Action lost',
  exposed: 'No Armor',
  reactionSpent: 'Reaction spent',
};

const toggled = <T,>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

function Amounts({ piece, mech }: { piece: SandboxPiece; mech: Mech }): ReactNode {
  return (
    <section className={styles.parts}>
      <h3>Durability</h3>
      <h3>Critical</h3>
      {LOCATIONS.map((part) => {
        const most = mech.spec.parts[part].durability;
        return (
          <div key={part}>
            {PART_NAMES[part]}
            <Amount
              label={`${PART_NAMES[part]} Durability`}
              value={mech.durability[part]}
              most={most}
              onChange={(left) => setDurability(piece, part, left === most ? null : left)}
            />
            <span className="muted">of {most}</span>
            <Button
              small
              aria-label={`${CRITICAL_NAMES[part]}: ${PART_NAMES[part]}`}
              aria-pressed={mech.criticals.includes(part)}
              disabled={!isWhole(mech, part) || !isAlive(mech)}
              onClick={() => changePiece(piece.key, { criticals: toggled(piece.criticals ?? [], part) })}
            >
              {isWhole(mech, part) ? CRITICAL_NAMES[part] : 'Destroyed'}
            </Button>
          </div>
        );
      })}
    </section>
  );
}

function Stores({ piece, mech }: { piece: SandboxPiece; mech: Mech }): ReactNode {
  return (
    <section className={styles.parts}>
      <div>
        <h3>Heat</h3>
        <Amount
          label="Heat"
          value={mech.heat}
          most={reactorCap(mech)}
          onChange={(heat) => changePiece(piece.key, { heat })}
        />
        <span className="muted">of {reactorCap(mech)}</span>
      </div>
      {MOUNTS.map((mount) => {
        const { item, load } = mech.spec.gear[mount] ?? {};
        const most = load?.limited;
        if (!item || !load || most === undefined) return null;
        const label = `${LOAD_NAMES[load.kind]}, ${item.name}`;
        return (
          <div key={mount}>
            Load left
            <Amount
              label={`Load left: ${label}`}
              value={most - mech.loadUses[mount]}
              most={most}
              onChange={(left) => changePiece(piece.key, { loadUses: { ...piece.loadUses, [mount]: most - left } })}
            />
            <span className="muted">of {most}</span>
            <small>{label}</small>
          </div>
        );
      })}
    </section>
  );
}

/** What has befallen one mech. `mech` is missing if the pack cannot assemble it. */
export function PieceSheet({ scene, piece, mech }: { scene: Scene; piece: SandboxPiece; mech?: Mech }): ReactNode {
  const { pack } = scene;
  const [build, states] = [buildOf(pack, piece), piece.states ?? []];
  return (
    <>
      <header className={styles.mech}>
        <span>{mech && <Portrait spec={mech.spec} side={piece.side} wear={wearOf(mech)} />}</span>
        <div>
          <h2>
            <TeamName side={piece.side}>{build.name}</TeamName>
          </h2>
          <p className="muted clip">
            {mech && (isAlive(mech) ? mech.spec.pilot.name : 'With no Core, it is a wreck.')}
          </p>
        </div>
        <Button small onClick={() => removePiece(piece.key)}>
          Remove
        </Button>
      </header>
      {mech ? <Amounts piece={piece} mech={mech} /> : <p className="bad">{stagedBuildRefusal(pack, build)?.message}</p>}
      {mech && isAlive(mech) && (
        <>
          <Stores piece={piece} mech={mech} />
          <section>
            <h3>States</h3>
            <ButtonRow role="group" aria-label="States">
              {STAGED_STATES.filter((state) => state !== 'enraged' || pack.options.enraged !== 'off').map((state) => (
                <Button
                  small
                  key={state}
                  aria-pressed={states.includes(state)}
                  onClick={() => changePiece(piece.key, { states: toggled(states, state) })}
                >
                  {STATE_NAMES[state]}
                </Button>
              ))}
            </ButtonRow>
          </section>
          <WatchChoice scene={scene} mech={mech} onChoose={(overwatch) => changePiece(piece.key, { overwatch })} />
        </>
      )}
    </>
  );
}
