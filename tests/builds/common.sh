# What the checks share. Each starts in an empty folder of its own under $work.
set -euo pipefail
shopt -s inherit_errexit

export LC_ALL=C
export JAVA_HOME=${JAVA17_HOME:?must name a JDK 17}
# These JVMs are too short-lived to gain from the optimizing compiler.
short_lived=(-XX:TieredStopAtLevel=1 -XX:+UseSerialGC)
export MAVEN_OPTS="${short_lived[*]} ${MAVEN_OPTS:-}"

# Written by setup: three input files, and the answers that sort and awk give.
orders=$work/setup/orders
answer=$work/setup/answer
totals=$work/setup/totals

fail() {
  echo "$*" >&2
  exit 1
}

# logged COMMAND...: keeps what it prints in ./log, and shows that only if it fails.
logged() {
  "$@" >log 2>&1 || fail "$(tail -n 60 log)"$'\n'"Failed in $PWD: $1"
}

# same WHAT EXPECTED ACTUAL: compares two files.
same() {
  diff "$2" "$3" >difference || fail "$1 (< expected, > actual):"$'\n'"$(head difference)"
}

# is WHAT EXPECTED ACTUAL: compares two strings.
is() {
  [[ $2 == "$3" ]] || fail "$1: expected '$2', but found '$3'"
}

use_jdk() {
  local home=JAVA$1_HOME
  JAVA_HOME=${!home:?must name a JDK $1}
}

java() {
  "$JAVA_HOME/bin/java" "${short_lived[@]}" "$@"
}

# copy_keysmith FOLDER: the sources, without anything built.
copy_keysmith() {
  mkdir "$1"
  tar -C "$builds/../.." --exclude=target --exclude=.git -c . | tar -C "$1" -x
}

# add_sources MODULE SET...: adds folders of sources/ to a module.
add_sources() {
  local module=$1 set
  shift
  mkdir -p "$module/src/main/java"
  for set; do
    cp -R "$builds/sources/$set/." "$module/src/main/java"
  done
}

# open_project NAME: copies a project here, beside the shared parent POM, and goes into it.
open_project() {
  cp -R "$builds/parent" "$builds/$1" .
  cd "$1"
}

list_class_path=org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath

# Builds the project from nothing, and lists what it needs at run time in target/runtime.classpath.
build() {
  rm -rf target
  logged mvn -B package $list_class_path -DincludeScope=runtime \
    -Dmdep.outputFile=target/runtime.classpath "$@"
}

# The class path of a module that has been built, without Hadoop.
class_path_of() {
  echo "$(echo "$1"/target/*-1.0.jar):$(<"$1/target/runtime.classpath")"
}

# The file names on a class path, sorted, on one line.
jars_on() {
  tr : '\n' <<<"$1" | sed 's|.*/||' | sort | xargs
}

# hadoop_class_path ARTIFACT VERSION
hadoop_class_path() {
  local file=$work/$1-$2.classpath
  [[ -f $file ]] || {
    cp "$builds/hadoop/pom.xml" hadoop.xml
    logged mvn -B -f hadoop.xml $list_class_path -Dhadoop.artifact="$1" -Dhadoop.version="$2" \
      -Dmdep.outputFile="$file"
  }
  cat "$file"
}

# counter NAME: what the last RankOrders printed for it.
counter() {
  awk -v name="$1" '$1 == name { print $2 }' log
}

# rank_orders 'VARIANT...' JAVA_ARGUMENT...: runs RankOrders, and checks its rows and counters.
rank_orders() {
  local variants=$1 variant tasks
  shift
  rm -rf output
  # shellcheck disable=SC2086 # A list of words.
  logged java "$@" -Dhadoop.tmp.dir="$PWD/scratch" \
    -Dmapreduce.jobtracker.staging.root.dir="$PWD/scratch" -Dmapreduce.task.io.sort.mb=1 \
    -Dmapreduce.client.completion.pollinterval=50 "$orders" output $variants
  for variant in $variants; do
    [[ $variant == *-sorter-off ]] && tasks=0 || tasks=3
    is "$variant: map tasks that used the sorter" $tasks "$(counter "$variant.MAP_TASKS")"
    is "$variant: reduce tasks that used the sorter" $tasks "$(counter "$variant.REDUCE_TASKS")"
    check_rows "$variant" "output/$variant"
  done
}

# check_rows VARIANT FOLDER
check_rows() {
  local rows shuffled part
  rows=$(wc -l <"$answer")
  shuffled=$(counter "$1.MAP_OUTPUT_RECORDS")
  for part in "$2"/part-r-0000{0,1,2}; do
    [[ -s $part ]] || fail "$part is empty"
  done
  case $1 in
    top)
      same "$1" <(awk '$4 <= 2' "$answer") <(merge_groups "$2")
      ((shuffled < rows / 2)) || fail "top shuffled $shuffled of $rows rows"
      ;;
    words)
      same "$1" <(cat "$orders"/* | tr '\t' '\n' | sort | uniq -c | awk '{ print $2 "\t" $1 }') \
        <(merge_groups "$2")
      ;;
    totals | totals-sorter-off)
      same "$1" "$totals" <(merge_groups "$2")
      ;;
    totals-sorted)
      same "$1" "$totals" <(cat "$2"/part-*)
      ;;
    sorted)
      same "$1" "$answer" <(cat "$2"/part-*)
      ;;
    *)
      same "$1" "$answer" <(merge_groups "$2")
      # With one spill for each map, a row would count once there and at most once in its reducer.
      (($(counter "$1.SPILLED_RECORDS") > 2 * rows)) || fail "$1: the maps did not spill repeatedly"
      ;;
  esac
}

# Merges a folder's part files by order id, leaving the rows of a group as they stand.
merge_groups() {
  sort -m -s -k1,1 "$1"/part-*
}

# runs_the_job CLASS_PATH: on the local runner of the newest Hadoop.
runs_the_job() {
  local hadoop
  hadoop=$(hadoop_class_path hadoop-client 3.5.0)
  rank_orders plain -cp "$1:$hadoop" com.example.job.RankOrders
}

# The job jars, job.jar, relocated.jar and minimized.jar, are built once for all checks. Prints their folder.
job_jars() {
  [[ -f $work/shaded/target/relocated.jar ]] || (
    cd "$work"
    open_project shaded
    add_sources . java8 parsing job
    build
  )
  echo "$work/shaded/target"
}
