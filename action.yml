name: packbook
description: Check a game's guide book, build it as a website, or publish it to GitHub Pages.
branding:
  icon: book-open
  color: orange

inputs:
  command:
    description: check marks mistakes on a pull request and lists its changes, build writes the site, and publish also deploys it to GitHub Pages.
    default: build
  source:
    description: The guide's folder, a modpack folder or a zip of either. By default the setting, else content.
  config:
    description: The settings file. By default site/site.toml.
  out:
    description: Where the site is written. For build it may also be a .zip or an .html file.
    default: site/public
  base-url:
    description: The site's address. For publish it is by default the one that GitHub Pages reports.
  strict:
    description: If true, warnings fail the step too.
    default: "false"

outputs:
  url:
    description: The address that publish deployed to.
    value: ${{ steps.deploy.outputs.page_url }}

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v7
      with:
        go-version: stable
        cache: false # its key would come from the caller's repository, which has no go.sum

    - name: Compile packbook
      shell: bash
      run: |
        go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/packbook/" ./cmd/packbook

    - id: pages
      if: inputs.command == 'publish'
      uses: actions/configure-pages@v6

    - name: Run packbook
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        SOURCE: ${{ inputs.source }}
        CONFIG: ${{ inputs.config }}
        OUT: ${{ inputs.out }}
        BASE_URL: ${{ inputs.base-url || steps.pages.outputs.base_url }}
        STRICT: ${{ inputs.strict }}
      run: |
        case "$COMMAND" in
          check) arguments=(check --format=github) ;;
          build | publish) arguments=(build --out="$OUT" --base-url="$BASE_URL") ;;
          *) echo "::error::The input command must be check, build or publish." && exit 2 ;;
        esac
        "$RUNNER_TEMP/packbook/packbook" "${arguments[@]}" --config="$CONFIG" --strict="$STRICT" -- "$SOURCE"

    # A step of its own has a summary of its own, which GitHub drops if it passes 1 MiB.
    - name: List the pull request's changes
      if: ${{ !cancelled() }}
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        BASE: ${{ github.event.pull_request.base.sha }}
        SOURCE: ${{ inputs.source }}
        CONFIG: ${{ inputs.config }}
      run: |
        [ "$COMMAND" = check ] && [ -n "$BASE" ] || exit 0
        packbook="$RUNNER_TEMP/packbook/packbook" before="$(mktemp -d)" list="$(mktemp)"
        { git cat-file -e "$BASE" || git fetch --quiet --depth 1 origin "$BASE"; } &&
          git worktree add --quiet --detach "$before" "$BASE" &&
          (cd "$before" && "$packbook" release --force --config="$CONFIG" -- pull-request-base "$SOURCE" > /dev/null) &&
          "$packbook" changes --markdown --config="$CONFIG" -- "$(find "$before" -name 'pull-request-base.*')" "$SOURCE" > "$list" ||
          echo "Nothing is compared, since one of the two versions cannot be read. This step's log says why." > "$list"
        git worktree remove --force "$before" || true
        printf '## What this pull request changes\n\n' >> "$GITHUB_STEP_SUMMARY"
        LC_ALL=C awk '{ size += length + 1 } size > 1000000 { print "\nGitHub has no room for the rest."; exit } 1' "$list" >> "$GITHUB_STEP_SUMMARY"

    - if: inputs.command == 'publish'
      uses: actions/upload-pages-artifact@v5
      with:
        path: ${{ inputs.out }}

    - id: deploy
      if: inputs.command == 'publish'
      uses: actions/deploy-pages@v5
