# Runs /rampart doctor on a real Paper server. It starts only by hand, since whoever starts it must
# accept Minecraft's EULA.
name: Real server

on:
  workflow_dispatch:
    inputs:
      accept-eula:
        description: I have read and accept Minecraft's EULA, https://aka.ms/MinecraftEULA
        type: boolean
        default: false
      minecraft:
        description: Minecraft version
        type: string
        default: "1.21.11"
        required: true

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_INCREMENTAL: "0"

jobs:
  doctor:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - name: Refuse without consent
        if: ${{ !inputs.accept-eula }}
        run: |
          echo "::error::Read https://aka.ms/MinecraftEULA, and tick the box if you accept it."
          exit 1
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25, cache: gradle }
      - name: Run the doctor
        env:
          MINECRAFT: ${{ inputs.minecraft }}
        run: >-
          ./dev server --doctor --accept-eula --minecraft "$MINECRAFT"
          --contact "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && inputs.accept-eula }}
        with:
          name: doctor
          path: |
            build/server/run/plugins/Rampart/doctor.txt
            build/server/run/logs
            build/server/run/crash-reports
