import clsx from 'clsx';
import { Popover } from 'radix-ui';
import { type ReactNode, useMemo } from 'react';
import { type Fault, rosterFaults, teamFault, TRIOS } from '../../../engine/ironsprue/build/legality';
import { bestFirst, mendsOf } from '../../../engine/ironsprue/build/mends';
import { ROSTER_SIZE } from '../../../engine/ironsprue/pack/build';
import { Button } from '../../../ui/kit/Button';
import { Popup } from '../../../ui/kit/Menu';
import { Remark } from '../../../ui/kit/Remark';
import { RuleLink } from '../../../ui/kit/RuleLink';
import { swapText } from '../words/catalogue';
import { type MechAtPlace, useEditing } from './editing';
import styles from './faults.module.css';

interface FaultsProps extends Pick<MechAtPlace, 'pack' | 'mechs'> {
  /** Only this mech's faults, and swaps on it. */
  place?: number;
}

const SHOWN_MENDS = 3;

function Mends({ pack, mechs, place, fault }: FaultsProps & { fault: Fault }): ReactNode {
  const { makeSwap, previewSwap } = useEditing();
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
    <Button
      key={index}
      className={clsx(settles && styles.settles)}
      title={settles ? 'This makes the build legal.' : 'This mends the one fault, and leaves another.'}
      onClick={() => makeSwap(pack, swap)}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && previewSwap(swap)}
      onPointerLeave={() => previewSwap(null)}
    >
      <span className="clip">
        {place === undefined && fault.places.length > 1 && `${mechs[swap.place]?.name ?? ''}, `}
        {swapText(swap)}
      </span>
    </Button>
  );
  const slots = [...new Set(mends.map(({ swap }) => swap.slot))];
  const bySlot = slots.map((slot) => mends.filter(({ swap }) => swap.slot === slot));
  return (
    <div className={clsx(styles.mends, 'row')} role="group" aria-label="Swaps that mend it" data-mends>
      <small>Mend it:</small>
      {bySlot.slice(0, SHOWN_MENDS).map(([best], index) => best && button(best, index))}
      {mends.length > Math.min(SHOWN_MENDS, slots.length) && (
        <Popover.Root onOpenChange={() => previewSwap(null)}>
          <Popover.Trigger asChild>
            <Button drop>All {mends.length}</Button>
          </Popover.Trigger>
          <Popover.Portal>
            <Popover.Content
              asChild
              aria-label="Every swap that mends it"
              side={innerWidth >= 980 ? 'left' : 'top'}
              sideOffset={6}
              collisionPadding={8}
            >
              <Popup className={styles.allMends}>
                <small>A green swap makes the build legal.</small>
                {bySlot.map((group, index) => (
                  <div key={index} className={clsx(styles.mends, 'row')}>
                    {group.map(button)}
                  </div>
                ))}
              </Popup>
            </Popover.Content>
          </Popover.Portal>
        </Popover.Root>
      )}
    </div>
  );
}

/** Each rule broken, by how much, and the single swaps that would mend it. */
export function Faults({ children, ...props }: FaultsProps & { children?: ReactNode }): ReactNode {
  const { pack, mechs, place } = props;
  const faults = useMemo(
    () => rosterFaults(pack, mechs).filter(({ places }) => place === undefined || places.includes(place)),
    [pack, mechs, place],
  );
  const fitting = mechs.length < ROSTER_SIZE ? 0 : TRIOS.filter((team) => !teamFault(pack, mechs, team)).length;
  return (
    <section className={styles.faults} aria-label="Legality">
      {faults.length === 0 && <Remark tone="good">This {place === undefined ? 'roster' : 'build'} is legal.</Remark>}
      {children}
      {fitting > 0 && fitting < TRIOS.length && (
        <Remark tone="plain">
          Only {fitting} of the roster&rsquo;s {TRIOS.length} trios {fitting === 1 ? 'fits' : 'fit'} the Team Cap.{' '}
          <RuleLink rule="B5" />
        </Remark>
      )}
      {faults.map((fault, index) => (
        <Remark key={index} tone={fault.code === 'emptySlot' ? 'plain' : 'bad'}>
          <p>
            {fault.message} <RuleLink rule={fault.rule} />
          </p>
          {fault.code !== 'emptySlot' && <Mends {...props} fault={fault} />}
        </Remark>
      ))}
    </section>
  );
}
