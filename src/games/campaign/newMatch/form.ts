import { dealCompany, dealSheet, OPERATION_PILOTS } from '../../../engine/campaign/company/deal';
import type { Pack } from '../../../engine/campaign/pack/pack';
import type { Sheet } from '../../../engine/campaign/pack/sheet';
import { seededDice } from '../../../engine/core/dice';
import { randomId } from '../../../saves/uniqueId';
import { tabStore } from '../../../store/tabStore';
import type { Roster } from '../files/roster';
import { chooseWay, useWay } from './way';

interface Form {
  company: string;
  /** None until the screen has dealt them. An operation takes the first three, and the rest wait. */
  pilots: Sheet[];
  /** With null, or one that is gone, the first. */
  operation: string | null;
  death: boolean;
  seed: string;
}

export const useForm = tabStore<Form>('campaign form', {
  company: '',
  pilots: [],
  operation: null,
  death: true,
  seed: '',
});

export const dealAgain = (pack: Pack): void =>
  useForm.setState(({ pilots }) => {
    const size = useWay.getState().way === 'gm' && pilots.length > 0 ? pilots.length : OPERATION_PILOTS;
    return dealCompany(pack, seededDice(randomId()), size);
  });

/** Deals the pilot in one place, which may be the place after the last. The one who leaves does not come straight back. */
export const dealPilot = (pack: Pack, place: number): void =>
  useForm.setState(({ pilots }) => {
    const gone = pilots.slice(place, place + 1).map(({ name }) => name);
    return {
      pilots: pilots.toSpliced(place, 1, dealSheet(pack, pilots.toSpliced(place, 1), seededDice(randomId()), gone)),
    };
  });

/** Deals only what is lacking: a whole company at first, and then the pilots that an operation needs. */
export function fillCompany(pack: Pack): void {
  if (useForm.getState().pilots.length === 0) dealAgain(pack);
  if (useWay.getState().way === 'gm') return;
  for (let place = useForm.getState().pilots.length; place < OPERATION_PILOTS; place++) dealPilot(pack, place);
}

/** A company that is not the size for an operation is for a GM. */
export function callUp({ name, pilots }: Roster): void {
  useForm.setState({ company: name, pilots });
  if (pilots.length !== OPERATION_PILOTS) chooseWay('gm');
}
