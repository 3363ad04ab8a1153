@echo off
rem Double-click this file on Windows. It sets Huetable up on first use, and starts it.
setlocal
title Huetable
set "root=%~dp0"
if not exist "%root%scripts\set_up.py" goto still_zipped

set "new_enough=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
%python% -c "%new_enough%" >nul 2>&1
if "%errorlevel%"=="0" goto start
set "python=python"
%python% -c "%new_enough%" >nul 2>&1
if "%errorlevel%"=="0" goto start
chcp 65001 >nul
type "%root%scripts\get_python.txt"
goto failed

:start
%python% "%root%scripts\set_up.py"
if not "%errorlevel%"=="0" goto failed
"%root%.venv\Scripts\python.exe" -P -m huetable serve %*
if not "%errorlevel%"=="0" goto failed
exit /b 0

:still_zipped
echo Unpack the whole ZIP file first: right-click it and choose Extract All. Then open this file in the new folder.

:failed
pause
exit /b 1
