import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

export default defineConfig({
  base: './',
  plugins: [react()],
  define: { APP_VERSION: JSON.stringify(manifest.version) },
  worker: { format: 'es' },
});
