; Puts the `vitrine` command on the PATH of whoever Vitrine is installed for.
!include WinMessages.nsh

!macro editPath action
  InitPluginsDir
  File "/oname=$PLUGINSDIR\edit-path.ps1" "${BUILD_RESOURCES_DIR}\windows\edit-path.ps1"
  nsExec::ExecToLog '"$SYSDIR\WindowsPowerShell\v1.0\powershell.exe" -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "$PLUGINSDIR\edit-path.ps1" ${action} "$installMode" "$INSTDIR\bin"'
  Pop $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

!macro customInstall
  !insertmacro editPath add
!macroend

!macro customUnInstall
  !insertmacro editPath remove
!macroend
