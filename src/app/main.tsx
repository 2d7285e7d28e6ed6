import '../ui/theme.css';
import '../ui/kit/kit.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { present } from '../engine/core/inconsistency';
import { hasUnstoredWork } from '../store/autosave';
import { keepGamesInHistory } from '../store/history';
import { startLabForm } from '../games/ironsprue/lab/form';
import { watchPacks } from '../games/ironsprue/workshop/loading';
import { App, fetchScreensAhead } from './App';
import { Crash } from './Crash';
import { leaveComposingKeysToTheIme } from '../ui/kit/composition';
import { keepDoubleClicksToOneControl } from '../ui/kit/doubleClicks';
import { keepFocus } from '../ui/kit/focus';
import { unfetched } from '../ui/kit/late';
import { keepTranslatorsFromLiveText } from '../ui/kit/translation';

leaveComposingKeysToTheIme();
keepFocus();
keepTranslatorsFromLiveText();
keepDoubleClicksToOneControl();
keepGamesInHistory();
startLabForm();
addEventListener('beforeunload', (event) => hasUnstoredWork() && event.preventDefault());
fetchScreensAhead();
import('./updates').then(({ keepOffline }) => keepOffline(), unfetched);

const root = createRoot(present(document.getElementById('root'), 'root element'));
void watchPacks().then(() =>
  root.render(
    <StrictMode>
      <Crash>
        <App />
      </Crash>
    </StrictMode>,
  ),
);
