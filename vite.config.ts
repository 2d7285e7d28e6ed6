import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };
import { CHUNK_GROUPS } from './scripts/chunks.js';
import { playCode } from './scripts/playCode.js';

const PAPER = '#f4f0e4';

export default defineConfig({
  base: './',
  plugins: [
    react(),
    playCode(),
    VitePWA({
      // A new version waits to be asked for: see `src/app/updates.ts`.
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Ironsprue',
        short_name: 'Ironsprue',
        description: manifest.description,
        background_color: PAPER,
        theme_color: PAPER,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        clientsClaim: true,
        ignoreURLParametersMatching: [/./],
        // Screens are hashes, so any other address is another site's, or a mistake.
        navigateFallback: null,
      },
    }),
  ],
  worker: { format: 'es' },
  build: {
    chunkSizeWarningLimit: 700,
    target: 'es2023',
    modulePreload: { polyfill: false },
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: { codeSplitting: { includeDependenciesRecursively: false, groups: CHUNK_GROUPS } },
    },
  },
});
