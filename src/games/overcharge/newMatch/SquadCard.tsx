import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { goTo } from '../../../store/screen';
import { Card } from '../../../ui/kit/Card';
import { Menu, type MenuItem } from '../../../ui/kit/Menu';
import { rosterFaults } from '../files/roster';
import { Lineup } from '../squad/Lineup';
import styles from './new-match.module.css';
import { sizedTo, type SquadOffer } from './squads';

const ANY_SQUAD = { name: 'Any squad', plan: 'A ready-made one is dealt as the game begins.' };

interface SquadCardProps {
  pack: Pack;
  side: Side;
  label: string;
  offers: readonly SquadOffer[];
  chosen: SquadOffer | undefined;
  /** How many pilots the game takes. */
  size: number;
  onChoose: (squad: SquadOffer | undefined) => void;
}

/** A side's choice of squad, and those of it who will take the field. */
export function SquadCard({ pack, side, label, offers, chosen, size, onChoose }: SquadCardProps): ReactNode {
  const { name, plan } = chosen ?? ANY_SQUAD;
  const faultOf = ({ builds }: SquadOffer): string | undefined => rosterFaults(pack, { builds })[0]?.message;
  const items = offers.map((offer): MenuItem => {
    const fault = faultOf(offer);
    return fault
      ? { label: offer.name, note: `It cannot be fielded. ${fault}` }
      : { label: offer.name, note: offer.plan, run: () => onChoose(offer) };
  });
  const any = { label: ANY_SQUAD.name, note: ANY_SQUAD.plan, run: () => onChoose(undefined) };
  const bench = { label: 'Build one on the bench', note: 'These choices are kept.', run: () => goTo('bench') };
  const spare = chosen ? chosen.builds.length - size : 0;
  const fault = chosen && faultOf(chosen);
  return (
    <Card className={clsx(styles.squad, `side-${side}`)} quiet aria-label={label}>
      <div className={styles.words}>
        <Menu label={name} name={`${label}: ${name}`} items={[any, ...items, null, bench]} />
        <p>{plan}</p>
        {spare !== 0 && (
          <small className="muted">
            {spare > 0 ? `Its first ${size} take the field.` : `Ready-made mechs bring it up to ${size}.`}
          </small>
        )}
        {fault && <small className="bad">It cannot be fielded. {fault}</small>}
      </div>
      {chosen && !fault ? (
        <Lineup pack={pack} side={side} builds={sizedTo(pack, chosen.builds, size)} />
      ) : (
        <span className={styles.unknown} aria-hidden>
          {Array.from({ length: size }, (_, place) => (
            <b key={place}>?</b>
          ))}
        </span>
      )}
    </Card>
  );
}
