import { Popover } from 'radix-ui';
import { type ReactNode, useMemo } from 'react';
import { type Fault, rosterFaults, teamFault, TRIOS } from '../../../engine/ironsprue/build/legality';
import { bestFirst, mendsOf } from '../../../engine/ironsprue/build/mends';
import type { DraftBuild } from '../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { swapText } from '../words/catalogue';
import { makeSwap, previewSwap } from './benchStore';
import { RuleLink } from '../../../ui/kit/RuleLink';
import { CustomItemsLine } from './CustomItems';

interface FaultsProps {
  pack: Pack;
  mechs: readonly DraftBuild[];
  /** Only this mech's faults, and swaps on it. */
  place?: number;
}

const SHOWN_MENDS = 3;

function Mends({ pack, mechs, place, fault }: FaultsProps & { fault: Fault }): ReactNode {
  const mends = useMemo(
    () => bestFirst(pack, mechs, mendsOf(pack, mechs, fault, place === undefined ? undefined : [place])),
    [pack, mechs, fault, place],
  );
  if (mends.length === 0)
    return (
      <p className="muted">
        No single swap {place !== undefined && fault.places.length > 1 && 'on this mech '}mends it.
      </p>
    );
  const button = ({ swap, settles }: (typeof mends)[number], index: number): ReactNode => (
    <button
      key={index}
      type="button"
      className={settles ? 'button settles' : 'button'}
      title={settles ? 'This makes the build legal.' : 'This mends the one fault, and leaves another.'}
      onClick={() => makeSwap(pack, swap)}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && previewSwap(swap)}
      onPointerLeave={() => previewSwap(null)}
    >
      <span className="clip">
        {place === undefined && fault.places.length > 1 && `${mechs[swap.place]?.name ?? ''}, `}
        {swapText(swap)}
      </span>
    </button>
  );
  const slots = [...new Set(mends.map(({ swap }) => swap.slot))];
  const bySlot = slots.map((slot) => mends.filter(({ swap }) => swap.slot === slot));
  return (
    <div className="mends" role="group" aria-label="Swaps that mend it">
      <small>Mend it:</small>
      {bySlot
        .flatMap((group) => group.slice(0, 1))
        .slice(0, SHOWN_MENDS)
        .map(button)}
      {mends.length > Math.min(SHOWN_MENDS, slots.length) && (
        <Popover.Root onOpenChange={() => previewSwap(null)}>
          <Popover.Trigger className="button drop">All {mends.length}</Popover.Trigger>
          <Popover.Portal>
            <Popover.Content
              className="menu all-mends"
              aria-label="Every swap that mends it"
              side={innerWidth > 960 ? 'left' : 'top'}
              sideOffset={6}
              collisionPadding={8}
            >
              <small>A green swap makes the build legal.</small>
              {bySlot.map((group, index) => (
                <div key={index} className="mends">
                  {group.map(button)}
                </div>
              ))}
            </Popover.Content>
          </Popover.Portal>
        </Popover.Root>
      )}
    </div>
  );
}

/** Each rule broken, by how much, and the single swaps that would mend it. */
export function Faults(props: FaultsProps): ReactNode {
  const { pack, mechs, place } = props;
  const faults = useMemo(
    () => rosterFaults(pack, mechs).filter(({ places }) => place === undefined || places.includes(place)),
    [pack, mechs, place],
  );
  const fitting = TRIOS.filter((team) => !teamFault(pack, mechs, team)).length;
  return (
    <section className="faults" aria-label="Legality">
      {faults.length === 0 && <p className="verdict">This {place === undefined ? 'roster' : 'build'} is legal.</p>}
      <CustomItemsLine pack={pack} place={place} />
      {fitting > 0 && fitting < TRIOS.length && (
        <p className="refusal unfinished">
          Only {fitting} of the roster&rsquo;s {TRIOS.length} trios {fitting === 1 ? 'fits' : 'fit'} the Team Cap.{' '}
          <RuleLink rule="B5" />
        </p>
      )}
      {faults.map((fault, index) => (
        <div key={index} className={fault.code === 'emptySlot' ? 'refusal unfinished' : 'refusal'}>
          <p>
            {fault.message} <RuleLink rule={fault.rule} />
          </p>
          {fault.code !== 'emptySlot' && <Mends {...props} fault={fault} />}
        </div>
      ))}
    </section>
  );
}
