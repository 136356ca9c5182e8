; The installer, which scripts/package builds. It installs for one user, and so needs no administrator.
; It is given VERSION, the folder FILES, and the paths ICON and INSTALLER.

Target amd64-unicode
!include MUI2.nsh

Name Xiangqi
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Xiangqi"
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\xiangqi.exe"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese
!insertmacro MUI_LANGUAGE Vietnamese

!define CLASSES Software\Classes
!define LISTING Software\Microsoft\Windows\CurrentVersion\Uninstall\Xiangqi

; The game is offered under "Open with". Windows makes it the usual program only for an ending that has no other, so
; chess keeps its .pgn and comic books their .cbr.
!macro OFFER ending
  WriteRegStr HKCU "${CLASSES}\${ending}\OpenWithProgids" Xiangqi.Game ""
!macroend

!macro WITHDRAW ending
  DeleteRegValue HKCU "${CLASSES}\${ending}\OpenWithProgids" Xiangqi.Game
!macroend

!macro FOR_EACH_ENDING action
  !insertmacro ${action} .xqf
  !insertmacro ${action} .cbl
  !insertmacro ${action} .cbr
  !insertmacro ${action} .cbf
  !insertmacro ${action} .pgn
  ; This tells Explorer that associations have changed.
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath $INSTDIR
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Xiangqi.lnk" "$INSTDIR\xiangqi.exe"

  WriteRegStr HKCU "${LISTING}" DisplayName Xiangqi
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\xiangqi.exe"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'

  WriteRegStr HKCU "${CLASSES}\Xiangqi.Game" "" "Xiangqi game"
  WriteRegStr HKCU "${CLASSES}\Xiangqi.Game\DefaultIcon" "" "$INSTDIR\xiangqi.exe,0"
  WriteRegStr HKCU "${CLASSES}\Xiangqi.Game\shell\open\command" "" '"$INSTDIR\xiangqi.exe" "%1"'
  !insertmacro FOR_EACH_ENDING OFFER
SectionEnd

; The player's games and settings are elsewhere, and stay. So does anything that they have put in this folder.
Section Uninstall
  Delete "$SMPROGRAMS\Xiangqi.lnk"
  DeleteRegKey HKCU "${LISTING}"
  DeleteRegKey HKCU "${CLASSES}\Xiangqi.Game"
  !insertmacro FOR_EACH_ENDING WITHDRAW
  Delete "$INSTDIR\xiangqi.exe"
  Delete "$INSTDIR\xiangqi-cli.exe"
  Delete "$INSTDIR\uninstall.exe"
  Delete "$INSTDIR\README.md"
  Delete "$INSTDIR\LICENSE-*"
  Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
  RMDir /r "$INSTDIR\docs"
  RMDir $INSTDIR
SectionEnd
