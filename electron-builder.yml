appId: app.vitrine.stand
productName: Vitrine
executableName: vitrine
icon: resources/icon.png
directories:
  output: dist
files:
  - out
  - resources
npmRebuild: false
publish: null
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
linux:
  category: Office
