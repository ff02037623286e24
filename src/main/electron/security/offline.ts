import { app, type Session } from 'electron';
import { videoOrigin } from '@shared/video-address';
import { appOrigin, blankPage } from './app-protocol';

/** Stops what `webRequest` cannot see: name lookups, proxy discovery and Chromium's own services. */
export function keepChromiumOffline(devServer?: URL): void {
  const exception = devServer ? `, EXCLUDE ${devServer.hostname}` : '';
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${exception}`);
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('disable-background-networking');
  // With no request to make, the network service needs no process of its own.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');

  app.on('session-created', (session) => {
    refuseRequests(session, devServer);
    // `spellcheck: false` alone still downloads a dictionary.
    session.setSpellCheckerLanguages([]);
    session.setSpellCheckerEnabled(false);
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
}

function refuseRequests(session: Session, devServer?: URL): void {
  const allowed = [`${appOrigin}/`, `blob:${appOrigin}/`, `${videoOrigin}/`, blankPage];
  if (devServer) allowed.push(`ws://${devServer.host}/`, 'devtools://');
  session.webRequest.onBeforeRequest(({ url }, respond) => {
    respond({ cancel: !allowed.some((start) => url.startsWith(start)) });
  });
}
