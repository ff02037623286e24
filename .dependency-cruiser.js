const renderer = '^src/renderer/src';
const services = 'leads|desk|presenting|content|packs|staff|settings|visits|boot|doors';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved-imports', {}, { couldNotResolve: true }),
    forbid('shared-is-pure', { path: '^src/shared' }, { pathNot: '^(src/shared|node_modules/zod)/' }),
    forbid('main-stays-out-of-renderer', { path: '^src/(main|preload)' }, { path: '^src/renderer' }),
    forbid('renderer-stays-out-of-main', { path: '^src/renderer' }, { path: '^src/(main|preload)' }),
    forbid('renderer-has-no-node', { path: '^src/renderer' }, { dependencyTypes: ['core'] }),
    forbid(
      'electron-only-in-shell',
      { pathNot: '^src/(main/shell/|main/index.ts|preload/)' },
      { path: '^node_modules/electron(-log)?/' },
    ),
    forbid('storage-is-lowest', { path: '^src/main/storage' }, { path: '^src/main/(?!storage/)' }),
    forbid(
      'services-know-no-caller',
      { path: `^src/main/(${services})/` },
      { path: '^src/main/(cli|ipc|shell)/' },
    ),
    forbid('callers-know-no-shell', { path: '^src/main/(cli|ipc)/' }, { path: '^src/main/shell/' }),
    forbid(
      'features-meet-only-in-app',
      { path: `${renderer}/features/([^/]+)/` },
      { path: `${renderer}/(app|features)/`, pathNot: `${renderer}/features/$1/` },
    ),
    forbid(
      'blocks-know-no-feature',
      { path: `${renderer}/blocks/` },
      { path: `${renderer}/(app|features)/` },
    ),
    forbid('ui-is-lowest', { path: `${renderer}/(ui|lib)/` }, { path: `${renderer}/(app|features|blocks)/` }),
    {
      name: 'visitor-holds-no-staff-code',
      severity: 'error',
      from: { path: `${renderer}/app/visitor/main.tsx` },
      to: {
        path: `${renderer}/(app/(staff|stage)|features/(brand|editor|packs|leads|tours|stage|capture|settings|setup|doors))/`,
        reachable: true,
      },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.base.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
