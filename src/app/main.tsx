import '../ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { present } from '../engine/core/inconsistency';
import { hasUnstoredWork } from '../store/autosave';
import { followScreens } from '../store/matchScreens';
import { App } from './App';
import { Crash } from './Crash';
import { GAMES } from './games';
import { keepOffline } from './updates';
import { watchAddress } from '../store/screen';
import { startKit } from '../ui/kit/start';
import { startLibrary } from '../store/library/games';

startKit();
watchAddress(GAMES);
startLibrary(GAMES);
followScreens();
addEventListener('beforeunload', (event) => hasUnstoredWork() && event.preventDefault());
keepOffline();

createRoot(present(document.getElementById('root'), 'root element')).render(
  <StrictMode>
    <Crash>
      <App />
    </Crash>
  </StrictMode>,
);
