import '../../../support/storage';
import { beforeEach, vi } from 'vitest';

vi.mock('../../../../src/store/screen', () => ({ goTo: vi.fn() }));
vi.mock('../../../../src/games/ironsprue/lab/open', () => ({ openLab: vi.fn() }));
vi.mock('../../../../src/games/ironsprue/newMatch/start', () => ({ startMatch: vi.fn(), playKits: vi.fn() }));
vi.mock('../../../../src/store/notice', { spy: true });
// So that balancing the standard pack moves none of these tests.
vi.mock('../../../../src/games/ironsprue/files/standardPack', async () => ({
  standardPack: (await import('../../../support/samplePack')).samplePack,
}));

/** Each test that imports this file first has a browser with empty storage, and the standard pack open. */
beforeEach(async () => {
  const { packEditor } = await import('../../../../src/games/ironsprue/workshop/packEditor');
  packEditor.view.setState({ tab: 'Catalogue' });
  packEditor.shelf.setState(packEditor.shelf.getInitialState());
  vi.clearAllMocks();
});
