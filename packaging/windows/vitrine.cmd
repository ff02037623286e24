@echo off
rem The `vitrine` command. A prompt does not wait for a windowed program; a batch file does, and keeps its exit code.
"%~dp0..\vitrine.exe" --log-level=3 %*
exit /b %errorlevel%
