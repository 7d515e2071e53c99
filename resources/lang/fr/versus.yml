versus:
  # Ces noms sont affichés tels quels, sans mise en forme.
  maps:
    gorge: Défilé
    twin_gates: Portes jumelles
