// The least that an Electron app can do: one window of Vitrine's size, with no menu and one word in it.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- an ES module would start later
const { app, BrowserWindow, Menu } = require('electron');

Menu.setApplicationMenu(null);
app.on('ready', () => new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,Blank'));
