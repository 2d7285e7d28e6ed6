import { IRONSPRUE } from '../../../support/storage';
import { beforeEach, vi } from 'vitest';

vi.mock('../../../../src/store/screen', async (original) => ({ ...(await original<object>()), goTo: vi.fn() }));
vi.mock('../../../../src/store/notice', { spy: true });
// So that balancing the standard pack moves none of these tests.
vi.mock('../../../../src/games/overcharge/files/standardPack', async () => ({
  standardPack: { ...(await import('../../../saves/overchargeSamples')).WHOLE_PACK, id: 'standard', name: 'Standard' },
}));

const OVERCHARGE = {
  system: 'overcharge',
  name: 'Overcharge',
  loadGame: async () => (await import('../../../../src/games/overcharge/files/game')).overcharge,
  loadFiles: async () => (await import('../../../../src/games/overcharge/library')).overchargeFiles,
};

/** Each test that imports this file first has a browser with both games, empty storage, and the standard packs open. */
beforeEach(async () => {
  (await import('../../../../src/store/library/games')).startLibrary([IRONSPRUE, OVERCHARGE]);
  const { packEditor } = await import('../../../../src/games/overcharge/workshop/packEditor');
  packEditor.view.setState(packEditor.view.getInitialState());
  packEditor.shelf.setState(packEditor.shelf.getInitialState());
  vi.clearAllMocks();
});
