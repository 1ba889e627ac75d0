use solution_runner::{Crash, End, Error, Limits, Runner};

use crate::{
    AMPLE, BRIEF, LITTLE_MEMORY, build, expect, expect_sums, file_lines, refusal, text, try_build,
};

#[test]
fn any_name_will_do_and_static_fields_start_afresh() {
    let program = "package 공부.week1;
import java.io.*;
class Helper { static int sum; }
public final class 풀이_1 {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String 수 : in.readLine().split(\" \")) Helper.sum += Integer.parseInt(수);
        in.close();
        new Thread(() -> { System.out.println(Helper.sum); System.out.close(); }).start();
    }
}";
    expect_sums(&build("다른 이름.java", program));
}

#[test]
fn every_bad_end_is_survived() {
    let program = r#"import java.util.*;
public class 성 {
    static int dive() { return dive() + 1; }
    public static void main(String[] args) {
        String habit = new Scanner(System.in).next();
        List<long[]> hoard = new ArrayList<>();
        System.out.println(7);
        try { if (habit.equals("exit")) System.exit(3); } catch (Throwable t) { System.out.println(8); }
        if (habit.equals("halt")) Runtime.getRuntime().halt(4);
        if (habit.equals("throw")) hoard.get(0);
        if (habit.equals("dive")) dive();
        while (habit.equals("hang")) {}
        while (habit.equals("flood")) System.out.println(new char[9999]);
        while (habit.equals("hoard")) hoard.add(new long[99999]);
    }
}"#;
    let source = build("성.java", program);
    let status = |status| End::Crashed(Crash::Status(status));
    expect(&source, "exit", AMPLE, status(3), "7");
    expect(&source, "halt", AMPLE, status(4), "7");
    for run in expect(&source, "throw", AMPLE, status(1), "7") {
        assert!(text(&run.stderr).ends_with("at 성.main(성.java:10)"), "{}", text(&run.stderr));
    }
    for run in expect(&source, "dive", AMPLE, status(1), "7") {
        assert!(text(&run.stderr).contains("StackOverflowError"), "{}", text(&run.stderr));
    }
    expect(&source, "hang", BRIEF, End::TimedOut, "7");
    expect(&source, "flood", AMPLE, End::Flooded, "");
    expect(&source, "hoard", LITTLE_MEMORY, End::OutOfMemory, "7");
    expect(&source, "none", AMPLE, End::Finished, "7");
}

#[test]
fn own_files_are_noted_only_where_the_judge_would_miss_them() {
    let set_in = r#"System.setIn(new FileInputStream("res/input.txt"));"#;
    let guarded = format!(r#"if (System.getProperty("ONLINE_JUDGE") == null) {set_in}"#);
    let both = format!(r#"{set_in} System.setOut(new PrintStream("out.txt"));"#);
    let beneath = "System.setIn(new FileInputStream(FileDescriptor.in));";
    for (start, read, write) in
        [(&*both, Some(3), Some(3)), (&guarded, None, None), (beneath, None, None)]
    {
        let program = format!(
            "import java.io.*; import java.util.*;
            class Main {{ public static void main(String[] args) throws Exception {{
                {start}
                Scanner in = new Scanner(System.in);
                System.out.println(in.nextInt() + in.nextInt());
            }} }}"
        );
        let source = build("Main.java", program);
        expect_sums(&source);
        assert_eq!(file_lines(&source), (read, write), "{start}");
    }
}

#[test]
fn what_cannot_start_is_refused() {
    let words = refusal("성.java", "public class 성 {\n int x = 없음; }");
    assert!(words.starts_with("성.java:2:") && words.contains("없음"), "{words}");
    assert!(matches!(try_build("A.java", "class A {}"), Err(Error::NoMain)));
}

#[test]
fn the_heap_follows_the_memory_limit() {
    let program = r#"class Main { public static void main(String[] args) {
        String habit = new java.util.Scanner(System.in).next();
        long[][] kept = new long[habit.equals("churn") ? 170 : 0][];
        for (int at = 0; at < 5 * kept.length; at++) kept[at % kept.length] = new long[1 << 17];
        if (habit.equals("grab")) kept = new long[1][1 << 27];
        System.out.println(Math.round(Runtime.getRuntime().maxMemory() / 100.0 / (1 << 20)));
    } }"#;
    let source = build("Main.java", program);
    let megabytes = |count: u64| Limits { memory: count << 20, ..AMPLE };
    expect(&source, "tell", megabytes(1064), End::Finished, "10");
    // It keeps 170 MB, and drops four times as much.
    expect(&source, "churn", megabytes(300), End::Finished, "2");
    for run in expect(&source, "grab", megabytes(300), End::OutOfMemory, "") {
        assert!(text(&run.stderr).contains("OutOfMemoryError"), "it got its gigabyte");
    }
}

#[test]
fn a_closed_stream_is_closed_for_that_run_alone() {
    let program = r#"class Main { public static void main(String[] args) throws Exception {
        int habit = System.in.read();
        if (habit == 'i') System.in.close();
        if (habit == 'o') System.out.close();
        if (habit == 'e') System.err.close();
        System.out.print((char) System.in.read());
        System.err.print("said");
    } }"#;
    let source = build("Main.java", program);
    let crash = End::Crashed(Crash::Status(1));
    for (input, end, printed) in
        [("i1", crash, ""), ("o1", End::Finished, ""), ("e1", End::Finished, "1")]
    {
        expect(&source, input, AMPLE, end, printed);
        for run in expect(&source, "-2", AMPLE, End::Finished, "2") {
            assert_eq!(text(&run.stderr), "said");
        }
    }
}

#[test]
fn system_exit_keeps_the_host() {
    for import in ["exit", "*"] {
        let program = format!(
            r#"import static java.lang.System.{import};
            class Main {{ public static void main(String[] args) throws Exception {{
                int way = System.in.read();
                System.out.print(System.getProperties().put("seen", "again"));
                if (way == '1') exit(3);
                if (way == '2') java.lang.System.exit(3);
                new Thread(null, () -> System.exit(3), "big", 1 << 26).start();
                Thread.sleep(999999);
            }} }}"#
        );
        let source = build("Main.java", program);
        let exited = End::Crashed(Crash::Status(3));
        for (way, printed) in [(b"1", "null"), (b"2", "again"), (b"3", "again")] {
            let run = source.run(way, AMPLE).unwrap();
            assert_eq!((run.end, &*text(&run.stdout)), (exited, printed));
            assert_eq!(source.run_fresh(way, AMPLE).unwrap().end, exited);
        }
    }
}
