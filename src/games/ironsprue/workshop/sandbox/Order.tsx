import clsx from 'clsx';
import type { ReactNode } from 'react';
import { isAlive } from '../../../../engine/ironsprue/model/lookup';
import { DEFAULT_NAMES } from '../../../../store/match/seats';
import { Button } from '../../../../ui/kit/Button';
import { TeamName } from '../../../../ui/kit/TeamName';
import { wearOf } from '../../art/look';
import { Portrait } from '../../art/Portrait';
import { actEarlier, restage, selectedIn, selectPiece, useSandbox } from './sandboxStore';
import { buildOf, type Stage } from './staging';
import styles from './sandbox.module.css';

/** Every mech, in activation order. Those above the one that acts next have had their turn this round. */
export function Order({ stage: { scene, mechs, command } }: { stage: Stage }): ReactNode {
  const { pieces } = useSandbox((sandbox) => sandbox.staging);
  const selected = useSandbox(selectedIn);
  const acting = pieces.findIndex(({ key }) => mechs.get(key)?.id === command.situation.next);
  return (
    <section aria-label="Activation order">
      <h3>Activation order</h3>
      <ol className={clsx('plain-list', styles.order)}>
        {pieces.map((piece, place) => {
          const [mech, { name }] = [mechs.get(piece.key), buildOf(scene.pack, piece)];
          const whose = `${DEFAULT_NAMES[piece.side]}’s ${name}`;
          const standing = mech !== undefined && isAlive(mech);
          const note = !mech ? 'Cannot be built' : !standing ? 'Wreck' : place < acting && 'Has acted';
          return (
            <li key={piece.key} className="row">
              <button
                type="button"
                className={styles.piece}
                aria-label={whose}
                aria-pressed={piece === selected}
                onClick={() => selectPiece(piece.key)}
              >
                <span>{mech && <Portrait spec={mech.spec} side={piece.side} wear={wearOf(mech)} />}</span>
                <span>
                  <TeamName side={piece.side}>{name}</TeamName>
                  {note && <small className={mech ? 'muted' : 'bad'}>{note}</small>}
                </span>
              </button>
              <Button
                small
                aria-label={`Acts next: ${whose}`}
                aria-pressed={standing && place === acting}
                disabled={!standing}
                onClick={() => restage({ next: piece.key })}
              >
                Acts next
              </Button>
              <Button small aria-label={`Earlier: ${whose}`} disabled={place === 0} onClick={() => actEarlier(place)}>
                Earlier
              </Button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
