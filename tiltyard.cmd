@echo off
rem Builds the jar when it is missing or older than its sources, then runs it.
setlocal
set "root=%~dp0"
set "jar=%root%target\tiltyard.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"

rem A batch file cannot compare dates, but xcopy can list the sources that are newer than the last build's copy of them.
set "stale="
if not exist "%jar%" set "stale=yes"
for /f "delims=" %%F in ('xcopy "%root%src\main" "%root%target\built-from\main" /d /i /l /s /y ^& xcopy "%root%balance-data" "%root%target\built-from\pack" /d /i /l /s /y ^& xcopy "%root%pom.xml" "%root%target\built-from\" /d /l /y') do if exist "%%F" set "stale=yes"
if defined stale call :build || exit /b 70

set "kind=study"
if "%~1"=="" set "kind=window"
if "%~1"=="open" set "kind=window"
for %%C in (get set list validate diff new) do if "%~1"=="%%C" set "kind=short-command"
set options="@%root%packaging\%kind%.options"
if "%kind%"=="window" set options=%options% "-XX:CompilerDirectivesFile=%root%packaging\window-compiler.json"

rem The console shows every letter only in UTF-8. Its own code page is put back afterwards.
for /f "tokens=2 delims=:." %%P in ('chcp') do set "page=%%P"
chcp 65001 >nul <nul
"%java%" %options% -jar "%jar%" %*
set "status=%errorlevel%"
chcp %page% >nul <nul
exit /b %status%

:build
echo Building Tiltyard... 1>&2
pushd "%root%"
rem Resources that were deleted or renamed would otherwise linger in the jar.
if exist target\classes\shipped-pack rmdir /s /q target\classes\shipped-pack
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package 1>&2 <nul
set "status=%errorlevel%"
if %status%==0 (
  xcopy src\main target\built-from\main /d /i /s /y >nul
  xcopy balance-data target\built-from\pack /d /i /s /y >nul
  xcopy pom.xml target\built-from\ /d /y >nul
)
popd
exit /b %status%
