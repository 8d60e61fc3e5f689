# What the checks of Spark share.
source "$builds/common.sh"

export SPARK_LOCAL_IP=127.0.0.1
local_only=(
  --conf spark.driver.host=127.0.0.1 --conf spark.driver.bindAddress=127.0.0.1
  --conf spark.ui.enabled=false
)

# The job jars, job.jar and relocated.jar, are built once for all checks. Prints their folder.
spark_job_jars() {
  [[ -f $work/spark-job/spark/target/relocated.jar ]] || (
    mkdir -p "$work/spark-job"
    cd "$work/spark-job"
    open_project spark
    add_sources . java8 parsing
    build
  )
  echo "$work/spark-job/spark/target"
}

# use_spark VERSION: lays out a distribution's jars, and exports SPARK_HOME. Call it under JDK 17.
use_spark() {
  local -A scala=([3.5.10]=2.12.18 [4.3.0]=2.13.18)
  export SPARK_HOME=$work/spark-$1 SPARK_SCALA_VERSION=${scala[$1]%.*}
  [[ -f $SPARK_HOME/RELEASE ]] && return
  cp "$builds/spark-jars/pom.xml" spark-jars.xml
  logged mvn -B -f spark-jars.xml $list_class_path -Dspark.version="$1" \
    -Dscala.version="${scala[$1]}" -Dscala.series="$SPARK_SCALA_VERSION" -Dmdep.outputFile=spark-jars
  mkdir -p "$SPARK_HOME/jars"
  tr : '\n' <spark-jars | xargs -d '\n' ln -sft "$SPARK_HOME/jars"
  touch "$SPARK_HOME/RELEASE"
}

# submit JAVA ARGUMENT...: does what bin/spark-submit does, with this command for java.
submit() {
  local java=$1 command
  shift
  # The launcher prints the JVM's command line after a line of its own, with a zero after each word.
  mapfile -d '' command < <(java -cp "$SPARK_HOME/jars/*" org.apache.spark.launcher.Main \
    org.apache.spark.deploy.SparkSubmit "${local_only[@]}" --conf spark.local.dir="$PWD" "$@" | tail -n +2)
  logged "$java" "${command[@]:1}"
}
