# Adds a folder to PATH, or takes it out. NSIS cannot: its strings are shorter than a long PATH.
param(
  [ValidateSet('add', 'remove')] [string] $Action,
  [string] $InstallMode,
  [string] $Folder
)
$ErrorActionPreference = 'Stop'

$key = if ($InstallMode -eq 'all') {
  'HKLM:\SYSTEM\CurrentControlSet\Control\Session Manager\Environment'
} else {
  'HKCU:\Environment'
}

# Through the registry, so that entries such as %SystemRoot% stay unexpanded.
$path = (Get-Item $key).GetValue('Path', '', 'DoNotExpandEnvironmentNames')
$entries = @($path -split ';' | Where-Object { $_ -and $_ -ne $Folder })
if ($Action -eq 'add') { $entries += $Folder }
Set-ItemProperty -Path $key -Name Path -Type ExpandString -Value ($entries -join ';')
