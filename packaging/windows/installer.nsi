; The installer. It writes only to the player's own profile, so it needs no administrator.
; scripts/package-windows.sh defines VERSION, FILES (the folder to install), ART and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh

!define GAME "$INSTDIR\bin\bumper-bears.exe"
!define SHORTCUT "$SMPROGRAMS\Bumper Bears.lnk"
!define AUTHORS "The Bumper Bears contributors"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\BumperBears"

Name "Bumper Bears"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Bumper Bears"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "Bumper Bears ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Bumper Bears"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Bumper Bears Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "${AUTHORS}, under the MIT License"

!define MUI_ICON "${ART}/icon.ico"
!define MUI_UNICON "${ART}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ART}/welcome.bmp"
!define MUI_WELCOMEPAGE_TITLE "Bumper Bears"
!define MUI_WELCOMEPAGE_TEXT "Four arcade games in which teddy bears bounce and explode, and a \
    Lab that shows how.$\n$\nThis installs it for you alone, and needs no administrator. Any \
    progress that you have made is kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Ready to play"
!define MUI_FINISHPAGE_TEXT "Bumper Bears is in your Start menu."
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the game. Your progress, settings and levels \
    stay in $APPDATA\bumper-bears."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro wait_until_closed
    ${DoWhile} ${FileExists} "${GAME}"
        FileOpen $0 "${GAME}" a
        ${If} $0 != ""
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Close Bumper Bears first." /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

; Only the game's own files go, as the folder may hold others.
!macro remove_game
    !insertmacro wait_until_closed
    Delete "${GAME}"
    Delete "$INSTDIR\bin\bumper-bears.com"
    RMDir /r "$INSTDIR\share\bumper-bears"
    RMDir /r "$INSTDIR\share\doc\bumper-bears"
!macroend

Section
    !insertmacro remove_game ; of an earlier version
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${GAME}"
    WriteRegStr HKCU "${LISTING}" DisplayName "Bumper Bears"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${LISTING}" Publisher "${AUTHORS}"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro remove_game
    Delete "${SHORTCUT}"
    Delete "$INSTDIR\README.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR\bin"
    RMDir "$INSTDIR\share\doc"
    RMDir "$INSTDIR\share"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
