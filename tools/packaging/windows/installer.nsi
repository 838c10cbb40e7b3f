; Run by tools/build-windows, which defines VERSION, FILES (the folder to install) and OUTPUT.
; The game keeps its data in %APPDATA%, which nothing here touches.

; Wine without 32-bit libraries can run only this kind, and the game needs 64 bits anyway.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh

!define GAME "$INSTDIR\happy-gomoku.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\happy-gomoku"
!define ENGLISH_TITLE "Happy Gomoku"
!define CHINESE_TITLE "欢乐五子棋"
!define TRADITIONAL_TITLE "歡樂五子棋"

Name "$(Title)"
BrandingText "$(Title) ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Happy Gomoku"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON ../../../assets/icon.ico
!define MUI_UNICON ../../../assets/icon.ico
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language chooses one. The first serves all the others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

LangString Title ${LANG_ENGLISH} "${ENGLISH_TITLE}"
LangString Title ${LANG_SIMPCHINESE} "${CHINESE_TITLE}"
LangString Title ${LANG_TRADCHINESE} "${TRADITIONAL_TITLE}"
LangString GamesStay ${LANG_ENGLISH} "The game will be removed. Your saved games and settings stay."
LangString GamesStay ${LANG_SIMPCHINESE} "即将卸载游戏。你的棋谱和设置会保留。"
LangString GamesStay ${LANG_TRADCHINESE} "即將移除遊戲。你的棋譜和設定會保留。"
LangString CloseFirst ${LANG_ENGLISH} "The game or its engine is running. Close it, and try again."
LangString CloseFirst ${LANG_SIMPCHINESE} "游戏或引擎正在运行。请关闭后重试。"
LangString CloseFirst ${LANG_TRADCHINESE} "遊戲或引擎正在執行。請關閉後重試。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "${ENGLISH_TITLE} installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Happy Gomoku contributors. MIT licence."
VIAddVersionKey /LANG=0 ProductName "${ENGLISH_TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; A program that is running can be neither replaced nor deleted. Stops before anything changes.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(CloseFirst) /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro MakeWay
    !insertmacro WaitUntilClosed happy-gomoku.exe
    !insertmacro WaitUntilClosed happy-gomoku-mini.exe
    !insertmacro WaitUntilClosed pbrain-happy-gomoku.exe
    ; The system's language may have changed since the last installation.
    Delete "$SMPROGRAMS\${ENGLISH_TITLE}.lnk"
    Delete "$SMPROGRAMS\${CHINESE_TITLE}.lnk"
    Delete "$SMPROGRAMS\${TRADITIONAL_TITLE}.lnk"
!macroend

Section
    !insertmacro MakeWay
    SetOutPath $INSTDIR
    File "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\$(Title).lnk" "${GAME}"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(Title)"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro MakeWay
    ; By name, since a player may have saved records in this folder too.
    Delete "${GAME}"
    Delete "$INSTDIR\happy-gomoku-mini.exe"
    Delete "$INSTDIR\pbrain-happy-gomoku.exe"
    Delete "$INSTDIR\happy-gomoku.html"
    Delete "$INSTDIR\LICENCES.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
