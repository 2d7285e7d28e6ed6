import { tabStore } from '../../../../store/tabStore';

interface BattleEditor {
  /** The ID of the open battle. The first stands in for one that the pack does not have. */
  battle: string | null;
  /** The place of the force that a click on a free hex moves there. */
  picked: number | null;
  /** The ID of the enemy that the next click puts on the map. */
  adding: string | null;
  page: 'Forces' | 'Story';
}

export const useBattleEditor = tabStore<BattleEditor>('overcharge battle', {
  battle: null,
  picked: null,
  adding: null,
  page: 'Forces',
});

export const pickForce = (picked: number | null): void =>
  useBattleEditor.setState({ picked, adding: null, ...(picked !== null && { page: 'Forces' }) });

export function openBattle(battle: string, picked: number | null = null): void {
  useBattleEditor.setState({ battle });
  pickForce(picked);
}
