# Served as /openapi.json. The tests hold it to routes.def and check every reply against it, and the
# pages' types are generated from it.
openapi: "3.1.0"
info:
  title: pseudograde
  version: "0.1.0"
  description: Grades Cambridge pseudocode. A route's security names the least role that may use it.
  license: {name: MIT, identifier: MIT}

paths:
  /healthz:
    get:
      summary: Whether the service is ready
      security: []
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /metrics:
    get:
      summary: Figures for Prometheus
      security: [{token: [admin]}]
      responses:
        "200":
          description: OK
          content: {text/plain: {}}
        default: {$ref: "#/components/responses/Refusal"}

  /openapi.json:
    get:
      summary: This description
      security: []
      responses:
        "200":
          description: OK
          content: {application/json: {}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1:
    get:
      summary: Every route
      security: []
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/RoutePage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/me:
    get:
      summary: Whom the token stands for
      security: [{token: [student]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Caller"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /submit:
    post:
      summary: Submit a program, and wait for its verdict (202 if it is still queued, 200 for a repeated key)
      security: [{token: [student]}]
      parameters:
        - $ref: "#/components/parameters/wait"
        - $ref: "#/components/parameters/idempotency_key"
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Program"}}
          application/x-www-form-urlencoded: {schema: {$ref: "#/components/schemas/Program"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/Program"}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}
        "202":
          description: Accepted
          content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/submissions/{id}:
    parameters: [{$ref: "#/components/parameters/path_id"}]
    get:
      summary: A submission with its source
      security: [{token: [student]}]
      parameters: [{$ref: "#/components/parameters/wait"}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/submissions/{id}/gradings:
    parameters: [{$ref: "#/components/parameters/path_id"}]
    get:
      summary: A submission's gradings, newest first
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/GradingPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/submissions:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: Submissions, newest first
      security: [{token: [student]}]
      parameters:
        - $ref: "#/components/parameters/problem"
        - $ref: "#/components/parameters/student"
        - $ref: "#/components/parameters/group"
        - $ref: "#/components/parameters/verdict"
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/changed_since"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/SubmissionPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/run:
    post:
      summary: Run a program without recording it
      security: [{token: [student]}]
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Trial"}}
          application/x-www-form-urlencoded: {schema: {$ref: "#/components/schemas/Trial"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/Trial"}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/check:
    post:
      summary: Compile a program without running it
      security: [{token: [student]}]
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/Program"}}
          application/x-www-form-urlencoded: {schema: {$ref: "#/components/schemas/Program"}}
          multipart/form-data: {schema: {$ref: "#/components/schemas/Program"}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Check"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/students/{student}/drafts:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_student"
    get:
      summary: A student's drafts, without their sources
      security: [{token: [student]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/StudentDraftPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/students/{student}/drafts/{problem}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_student"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: A student's draft, whose version is 0 if there is none
      security: [{token: [student]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/StudentDraft"}}}
        default: {$ref: "#/components/responses/Refusal"}
    put:
      summary: Save a draft over the version that it names
      security: [{token: [student]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/DraftSave"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/StudentDraft"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/StudentDraft"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/students/{student}/drafts/{problem}/earlier:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_student"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: The texts that were put aside, newest first
      security: [{token: [student]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/EarlierDraftPage"}}}
        default: {$ref: "#/components/responses/Refusal"}
    post:
      summary: Put a text aside
      security: [{token: [student]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/EarlierDraft"}}}
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses:
    get:
      summary: The courses that the token reaches
      security: [{token: [student]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/CoursePage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: A course
      security: [{token: [student]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Course"}}}
        default: {$ref: "#/components/responses/Refusal"}
    put:
      summary: Create, rename, archive or restore a course
      security: [{token: [teacher]}]
      parameters: [{$ref: "#/components/parameters/if_none_match"}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Course"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Course"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Course"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: Problems, without their code and cases
      security: [{token: [student]}]
      parameters:
        - $ref: "#/components/parameters/student"
        - $ref: "#/components/parameters/archived"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/ProblemPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: A problem
      security: [{token: [student]}]
      parameters: [{$ref: "#/components/parameters/student"}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Refusal"}
    put:
      summary: Save a problem; a change makes a new version, and an outdated version is refused
      security: [{token: [teacher]}]
      parameters: [{$ref: "#/components/parameters/if_none_match"}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      summary: Archive a problem
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/restore:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    post:
      summary: Bring an archived problem back
      security: [{token: [teacher]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/versions:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: A problem's versions, newest first
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/VersionPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/versions/{id}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
      - $ref: "#/components/parameters/path_id"
    get:
      summary: One version of a problem
      security: [{token: [teacher]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/package:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: A problem as a package
      security: [{token: [teacher]}]
      responses:
        "200":
          description: OK
          content: {application/zip: {}}
        default: {$ref: "#/components/responses/Refusal"}
    put:
      summary: Save a problem from a package, keeping what that does not state
      security: [{token: [teacher]}]
      parameters: [{$ref: "#/components/parameters/if_none_match"}]
      requestBody:
        content: {application/zip: {}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/imports:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    post:
      summary: Save a package or a problem's JSON file under the id that it carries
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/name"
        - $ref: "#/components/parameters/problem"
        - $ref: "#/components/parameters/if_none_match"
      requestBody:
        content: {application/octet-stream: {}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/assignments:
    parameters:
      - $ref: "#/components/parameters/path_course"
    get:
      summary: Assignments, in the order in which they were first set
      security: [{token: [student]}]
      parameters:
        - $ref: "#/components/parameters/student"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/AssignmentPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/assignments/{assignment}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_assignment"
    get:
      summary: An assignment. A student gets their own terms and sitting
      security: [{token: [student]}]
      parameters:
        - $ref: "#/components/parameters/student"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Refusal"}
    put:
      summary: Set or replace an assignment
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/if_none_match"
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/AssignmentEdit"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      summary: Delete an assignment, and keep its problems and their submissions
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/assignments/{assignment}/start:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_assignment"
    post:
      summary: Start a student's clock, unless it has been started
      security: [{token: [student]}]
      parameters:
        - $ref: "#/components/parameters/student"
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Candidate"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/assignments/{assignment}/finish:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_assignment"
    post:
      summary: End a student's time now, and submit their drafts
      security: [{token: [student]}]
      parameters:
        - $ref: "#/components/parameters/student"
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Candidate"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/assignments/{assignment}/sittings:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_assignment"
    get:
      summary: How far each student has got with a timed test
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/group"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/SittingPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/assignments/{assignment}/sittings/{student}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_assignment"
      - $ref: "#/components/parameters/path_student"
    put:
      summary: Add time for a student who has started, or reopen the test for them
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/SittingEdit"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Sitting"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/assignments/{assignment}/release:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_assignment"
    post:
      summary: Show students their results
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Nothing"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      summary: Take a release back
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/assignments/{assignment}/extensions:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_assignment"
    get:
      summary: An assignment's extensions
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/ExtensionPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/assignments/{assignment}/students/{student}/extension:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_assignment"
      - $ref: "#/components/parameters/path_student"
    put:
      summary: Give a student other times or more attempts for all its problems
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      summary: Remove a student's extension
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/assignments/{assignment}/groups/{group}/extension:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_assignment"
      - $ref: "#/components/parameters/path_group"
    put:
      summary: Give a group other times or more attempts for all its problems
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      summary: Remove a group's extension
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/bank:
    get:
      summary: The built-in questions, by chapter and the easiest first
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/QuestionPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/bank/{problem}:
    parameters:
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: A built-in question in full, with what its solution gives
      security: [{token: [teacher]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/QuestionPreview"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/from-bank:
    parameters:
      - $ref: "#/components/parameters/path_course"
    post:
      summary: Copy built-in questions into the course
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Copies"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Copies"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/assignments/{assignment}/from-bank:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_assignment"
    post:
      summary: Set a new assignment whose problems are copies of the built-in questions that it names
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/AssignmentEdit"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/students/{student}/hints/{problem}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_student"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: The hints that a student has opened
      security: [{token: [student]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Hints"}}}
        default: {$ref: "#/components/responses/Refusal"}
    put:
      summary: Open the next hint
      security: [{token: [student]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/HintsEdit"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Hints"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/hints:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: Who has opened hints
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/HintUsePage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/gradebook:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: Everyone's marks. For Moodle and Canvas, the headers Left-Out and Left-Out-Count name those with marks who have no row
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/problem"
        - $ref: "#/components/parameters/group"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - {name: problems, in: query, schema: {type: string}, description: "This and the rest are for Moodle and Canvas. Ids, with commas between"}
        - {name: assignments, in: query, schema: {type: string}}
        - {name: empty_cells, in: query, schema: {type: boolean}, description: Include those with no mark. Importing then clears theirs}
        - {name: points_possible, in: query, schema: {type: boolean}}
        - {name: match, in: query, schema: {enum: [email, id]}}
        - $ref: "#/components/parameters/dry_run"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: {oneOf: [{$ref: "#/components/schemas/Gradebook"}, {$ref: "#/components/schemas/SiteExport"}]}
            text/csv: {}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/students/{student}/marks:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_student"
    get:
      summary: One student's marks and terms
      security: [{token: [student]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Student"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/stuck:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: Students who keep failing a problem that is open to them
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/group"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/StuckStudentPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/stats:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: Statistics of a problem
      security: [{token: [teacher]}]
      parameters: [{$ref: "#/components/parameters/group"}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Statistics"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/mistakes:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: Students grouped by how they fail
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/group"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/MistakePage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/similarity:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: Pairs of similar programs, as evidence and never as a verdict
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/group"
        - $ref: "#/components/parameters/min_similarity"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/SimilarPairPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/hand-ins:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    post:
      summary: Match a class's files to its students, and submit each student's answer
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/dry_run"
        - {name: name, in: query, schema: {type: string, default: upload.zip}}
      requestBody:
        content:
          application/json: {schema: {$ref: "#/components/schemas/HandedFiles"}}
          application/octet-stream: {}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/HandIns"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/review:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: How many items each problem has open in its review queue
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/group"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/ReviewBacklogPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/review:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: The review queue, with the items that have been decided
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/group"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/ReviewItemPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/review/{item}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
      - $ref: "#/components/parameters/path_item"
    put:
      summary: Decide an item, for all like answers and for later ones
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      summary: Undo a decision
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/submissions/{id}/comments:
    parameters: [{$ref: "#/components/parameters/path_id"}]
    post:
      summary: Comment on a line or on the whole submission
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/NewComment"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Comment"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Comment"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/submissions/{id}/comments/{comment}:
    parameters:
      - $ref: "#/components/parameters/path_id"
      - $ref: "#/components/parameters/path_comment"
    delete:
      summary: Remove a comment
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/submissions/{id}/read:
    parameters: [{$ref: "#/components/parameters/path_id"}]
    post:
      summary: Note that the student has read the comments. From a teacher it does nothing
      security: [{token: [student]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Reading"}}}
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/comments:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: Comments to offer again, with this problem's first
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/EarlierCommentPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/students:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: Everyone known to the course
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/group"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/StudentPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/groups:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: The groups on the roster
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/GroupPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/roster:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    put:
      summary: Replace the roster
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/id_column"
        - $ref: "#/components/parameters/dry_run"
      requestBody:
        content: {text/csv: {}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Roster"}}}
        default: {$ref: "#/components/responses/Refusal"}
    post:
      summary: Add to the roster and update it, removing nobody
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/id_column"
        - $ref: "#/components/parameters/dry_run"
      requestBody:
        content: {text/csv: {}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Roster"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/students/{student}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_student"
    get:
      summary: A student
      security: [{token: [teacher]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Student"}}}
        default: {$ref: "#/components/responses/Refusal"}
    put:
      summary: Add a student to the roster, or change the fields given
      security: [{token: [teacher]}]
      parameters: [{$ref: "#/components/parameters/if_none_match"}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/StudentEdit"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Student"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Student"}}}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      summary: Erase a student
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/students/{student}/overrides/{problem}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_student"
      - $ref: "#/components/parameters/path_problem"
    put:
      summary: Set a final mark
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Override"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Override"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Override"}}}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      summary: Remove a final mark
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/extensions:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: A problem's extensions
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/ExtensionPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/students/{student}/extensions/{problem}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_student"
      - $ref: "#/components/parameters/path_problem"
    put:
      summary: Give a student other times or more attempts
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      summary: Remove a student's extension
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/groups/{group}/extensions/{problem}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_group"
      - $ref: "#/components/parameters/path_problem"
    put:
      summary: Give a group other times or more attempts
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Extension"}}}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      summary: Remove a group's extension
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/tokens:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: The course's tokens, without their secrets
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/TokenPage"}}}
        default: {$ref: "#/components/responses/Refusal"}
    post:
      summary: Make a token, which is shown once
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Token"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/Token"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/tokens/{id}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_id"
    delete:
      summary: Revoke a token
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/roster/tokens:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    post:
      summary: Make a token for each student on the roster, or for one who is known
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/group"
        - $ref: "#/components/parameters/format"
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/TokenIssue"}}}
      responses:
        "201":
          description: Created
          content:
            application/json: {schema: {$ref: "#/components/schemas/TokenPage"}}
            text/csv: {}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/copy:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    post:
      summary: Copy the problems and assignments into a new course
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/idempotency_key"
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CourseCopy"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/CopiedCourse"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/topics:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: Strength by syllabus topic, of the class and of each student
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/group"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/ClassStrengths"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/students/{student}/topics:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_student"
    get:
      summary: One student's strength by syllabus topic
      security: [{token: [student]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/StrengthPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/join:
    post:
      summary: Ask to join a course, with its code and a name
      security: []
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Join"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/JoinProgress"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/join/status:
    post:
      summary: Whether a request to join has been approved
      security: []
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/JoinKey"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/JoinProgress"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/join/withdraw:
    post:
      summary: Take back a request to join, if it is still waiting
      security: []
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/JoinKey"}}}
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/join-codes:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: The codes that have not expired
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/JoinCodePage"}}}
        default: {$ref: "#/components/responses/Refusal"}
    post:
      summary: Make a code, in place of the group's earlier one
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/JoinCodeEdit"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/JoinCode"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/join-codes/{id}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_id"
    delete:
      summary: Stop a code
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/join-requests:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: Those who are waiting to join, oldest first
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/JoinRequestPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/join-requests/{id}/approve:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_id"
    post:
      summary: Let someone in, as a new student or a known one
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/JoinApproval"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Student"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/join-requests/{id}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_id"
    delete:
      summary: Decline a request to join
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/regrades:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: Regrades, newest first
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/RegradePage"}}}
        default: {$ref: "#/components/responses/Refusal"}
    post:
      summary: Start a regrade or a preview
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Regrade"}}}
      responses:
        "202":
          description: Accepted
          content: {application/json: {schema: {$ref: "#/components/schemas/Regrade"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/regrades/{id}:
    parameters: [{$ref: "#/components/parameters/path_id"}]
    get:
      summary: A regrade's progress and changes
      security: [{token: [teacher]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Regrade"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/regrades/{id}/apply:
    parameters: [{$ref: "#/components/parameters/path_id"}]
    post:
      summary: Apply a finished preview
      security: [{token: [teacher]}]
      responses:
        "202":
          description: Accepted
          content: {application/json: {schema: {$ref: "#/components/schemas/Regrade"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/regrades/{id}/cancel:
    parameters: [{$ref: "#/components/parameters/path_id"}]
    post:
      summary: Stop a running regrade
      security: [{token: [teacher]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Regrade"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/statement:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    get:
      summary: The statement as safe HTML
      security: [{token: [student]}]
      parameters: [{$ref: "#/components/parameters/student"}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Html"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/markdown:
    post:
      summary: Render Markdown as a statement is rendered
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Markdown"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Html"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/drafts:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    post:
      summary: Check a problem without saving it
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Draft"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/preview:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    post:
      summary: What an unsaved version of the problem would give each student's latest answer
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Preview"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/patterns:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    post:
      summary: A mark scheme's pattern for some lines of a program
      security: [{token: [teacher]}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [source, first_line, last_line]
              properties:
                source: {type: string}
                first_line: {type: integer}
                last_line: {type: integer}
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: {type: object, required: [find], properties: {find: {type: string}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/drafts/strengthen:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    post:
      summary: Suggest cases for a problem that has not been saved
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Strengthening"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/problems/{problem}/strengthen:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_problem"
    post:
      summary: Suggest cases that catch what the problem's own miss. Nothing is saved
      security: [{token: [teacher]}]
      parameters:
        - name: answers
          in: query
          description: Whether to try each student's latest accepted answer too
          schema: {type: boolean, default: true}
      requestBody:
        description: A draft, to be used in place of the saved problem
        required: false
        content:
          application/json:
            schema: {anyOf: [{$ref: "#/components/schemas/Problem"}, {type: object, maxProperties: 0}]}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/Strengthening"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /:
    get:
      summary: The web pages
      security: []
      responses:
        "200":
          description: OK
          content: {text/html: {}}
        "304": {description: Not Modified}
        default: {$ref: "#/components/responses/Refusal"}

  /static/{folder}/{file}:
    parameters:
      - $ref: "#/components/parameters/path_folder"
      - $ref: "#/components/parameters/path_file"
    get:
      summary: A file of the web pages
      security: []
      responses:
        "200":
          description: OK
          content:
            text/javascript: {}
            text/css: {}
            text/plain: {}
            image/svg+xml: {}
        "304": {description: Not Modified}
        default: {$ref: "#/components/responses/Refusal"}

  /lti/jwks:
    get:
      summary: Our public keys, as a JWK set
      security: []
      responses:
        "200":
          description: OK
          content: {application/json: {}}
        default: {$ref: "#/components/responses/Refusal"}

  /lti/login:
    get:
      summary: Where a platform begins a launch
      security: []
      parameters:
        - {name: iss, in: query, schema: {type: string}}
        - {name: login_hint, in: query, schema: {type: string}}
        - {name: client_id, in: query, schema: {type: string}}
        - {name: lti_message_hint, in: query, schema: {type: string}}
        - {name: target_link_uri, in: query, schema: {type: string}}
        - {name: lti_deployment_id, in: query, schema: {type: string}}
      responses:
        "200":
          description: OK
          content: {text/html: {}}
        default: {$ref: "#/components/responses/LtiPageRefusal"}
    post:
      summary: The same, from a form
      security: []
      requestBody:
        content: {application/x-www-form-urlencoded: {}}
      responses:
        "200":
          description: OK
          content: {text/html: {}}
        default: {$ref: "#/components/responses/LtiPageRefusal"}

  /lti/launch:
    post:
      summary: Where a platform posts its signed token
      security: []
      requestBody:
        content: {application/x-www-form-urlencoded: {}}
      responses:
        "200":
          description: OK
          content: {text/html: {}}
        default: {$ref: "#/components/responses/LtiPageRefusal"}

  /lti/sessions:
    post:
      summary: Sign in from a launch (200 if a teacher must first choose the course)
      security: []
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/LtiLaunch"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/LtiSession"}}}
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/LtiSession"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /lti/connections:
    post:
      summary: Choose the course that a launch's context opens, and sign in
      security: []
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/LtiConnection"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/LtiSession"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /lti/register:
    get:
      summary: Where a platform begins Dynamic Registration
      security: []
      parameters:
        - {name: invitation, in: query, schema: {type: string}}
        - {name: openid_configuration, in: query, schema: {type: string}}
        - {name: registration_token, in: query, schema: {type: string}}
      responses:
        "200":
          description: OK
          content: {text/html: {}}
        default: {$ref: "#/components/responses/LtiPageRefusal"}
    post:
      summary: Register an invited platform
      security: []
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/LtiRegistration"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/LtiPlatform"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/lti:
    get:
      summary: Our addresses, and the registered platforms
      security: [{token: [admin]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/LtiTool"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/lti/keys:
    post:
      summary: Sign with a new key from now on
      security: [{token: [admin]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/lti/invitations:
    post:
      summary: Make an address with which one platform can register
      security: [{token: [admin]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/LtiInvited"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/LtiInvitation"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/lti/platforms:
    post:
      summary: Register a platform by hand
      security: [{token: [admin]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/LtiPlatform"}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: "#/components/schemas/LtiPlatform"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/lti/platforms/{id}:
    parameters:
      - $ref: "#/components/parameters/path_id"
    put:
      summary: Change a platform's settings
      security: [{token: [admin]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/LtiPlatform"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/LtiPlatform"}}}
        default: {$ref: "#/components/responses/Refusal"}
    delete:
      summary: Remove a platform, and end its sessions
      security: [{token: [admin]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/lti/contexts:
    parameters:
      - $ref: "#/components/parameters/path_course"
    get:
      summary: The platforms' courses that open this one, and how their marks stand
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/LtiContextPage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/lti/contexts/{id}:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_id"
    delete:
      summary: Disconnect one, and end its sessions
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/lti/contexts/{id}/sync:
    parameters:
      - $ref: "#/components/parameters/path_course"
      - $ref: "#/components/parameters/path_id"
    post:
      summary: Read its roster, and retry its marks, without further delay
      security: [{token: [teacher]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/lti/twins:
    parameters: [{$ref: "#/components/parameters/path_course"}]
    get:
      summary: Students from a platform who have the name of someone already on the roster
      security: [{token: [teacher]}]
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/LtiTwinsPage"}}}
        default: {$ref: "#/components/responses/Refusal"}
    post:
      summary: Make one such pair one student
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/LtiJoining"}}}
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/courses/{course}/lti/links:
    parameters:
      - $ref: "#/components/parameters/path_course"
    post:
      summary: Answer the Deep Linking request that began this session
      security: [{token: [teacher]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/LtiLinks"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/LtiLinksReply"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /jobe/index.php/restapi/languages:
    get:
      summary: The languages, for CodeRunner
      security: [{jobeKey: [app]}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/JobeLanguages"}}}
        default: {$ref: "#/components/responses/JobeRefusal"}

  /jobe/index.php/restapi/runs:
    post:
      summary: Run a program for CodeRunner
      security: [{jobeKey: [app]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/JobeRun"}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/JobeResult"}}}
        default: {$ref: "#/components/responses/JobeRefusal"}

  /jobe/index.php/restapi/files/{file}:
    parameters: [{$ref: "#/components/parameters/path_file"}]
    get:
      summary: Whether a support file is held
      security: [{jobeKey: [app]}]
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/JobeRefusal"}
    put:
      summary: Store a support file
      security: [{jobeKey: [app]}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/JobeFile"}}}
      responses:
        "204": {description: No Content}
        default: {$ref: "#/components/responses/JobeRefusal"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}
    jobeKey: {type: apiKey, in: header, name: X-API-KEY}

  responses:
    Refusal:
      description: The request was refused, and changed nothing
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Refusal"}}}
    LtiPageRefusal:
      description: A page that says what was wrong, or a refusal if LTI is off
      content:
        text/html: {}
        application/problem+json: {schema: {$ref: "#/components/schemas/Refusal"}}
    JobeRefusal:
      description: The request was refused
      content: {application/json: {schema: {type: string}}}

  parameters:
    path_course: {name: course, in: path, required: true, schema: {$ref: "#/components/schemas/Id"}}
    path_problem: {name: problem, in: path, required: true, schema: {$ref: "#/components/schemas/Id"}}
    path_assignment: {name: assignment, in: path, required: true, schema: {$ref: "#/components/schemas/Id"}}
    path_student: {name: student, in: path, required: true, schema: {type: string}}
    path_group: {name: group, in: path, required: true, schema: {type: string}}
    path_id: {name: id, in: path, required: true, schema: {type: integer}}
    path_item: {name: item, in: path, required: true, schema: {type: string}}
    path_comment: {name: comment, in: path, required: true, schema: {type: integer}}
    path_folder: {name: folder, in: path, required: true, schema: {type: string}}
    path_file: {name: file, in: path, required: true, schema: {type: string}}
    idempotency_key: {name: Idempotency-Key, in: header, schema: {type: string}}
    wait: {name: wait, in: query, schema: {type: number, minimum: 0, maximum: 300}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1}}
    cursor: {name: cursor, in: query, schema: {type: string}}
    problem: {name: problem, in: query, schema: {$ref: "#/components/schemas/Id"}}
    student: {name: student, in: query, schema: {type: string}}
    group: {name: group, in: query, schema: {type: string}}
    verdict: {name: verdict, in: query, schema: {$ref: "#/components/schemas/Verdict"}}
    since: {name: since, in: query, schema: {type: string, format: date-time}}
    changed_since: {name: changed_since, in: query, schema: {type: string, format: date-time}}
    archived: {name: archived, in: query, schema: {type: boolean}}
    format: {name: format, in: query, schema: {enum: [json, csv, moodle, canvas]}}
    min_similarity: {name: min_similarity, in: query, schema: {type: number, minimum: 0, maximum: 1}}
    id_column: {name: id_column, in: query, schema: {type: string}}
    dry_run: {name: dry_run, in: query, schema: {type: boolean}}
    name: {name: name, in: query, required: true, schema: {type: string}}
    if_none_match: {name: If-None-Match, in: header, schema: {const: "*"}}

  schemas:
    Id: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$"}
    Role: {enum: [student, app, teacher, admin]}
    Verdict:
      enum: [accepted, wrong_answer, runtime_error, compile_error, time_limit, memory_limit,
             output_limit, rule_violation, internal_error]
    Files: {type: object, additionalProperties: {type: string}}
    FilesAfter: {type: object, description: A deleted file is null, additionalProperties: {type: [string, "null"]}}
    Rule: {type: [string, array], items: {type: string}}
    Lines: {type: array, items: {type: integer}, minItems: 2, maxItems: 2}
    JobeLanguages: {type: array, items: {type: array, items: {type: string}}}
    Refusal:
      type: object
      required: [type, title, status, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string}
        field: {type: string}
        values: {type: object, additionalProperties: {type: [string, number]}}
    Health:
      type: object
      required: [status, graders, queued]
      properties:
        status: {type: string}
        graders: {type: integer}
        queued: {type: integer}
    Route:
      type: object
      required: [method, path, role]
      properties:
        method: {type: string}
        path: {type: string}
        role: {oneOf: [{$ref: "#/components/schemas/Role"}, {type: "null"}]}
    Caller:
      type: object
      required: [role, course, student]
      properties:
        role: {$ref: "#/components/schemas/Role"}
        course: {type: [string, "null"]}
        student: {type: [string, "null"]}
        expires_at: {type: string, format: date-time, description: Only for a session from a launch}
    LtiLaunch:
      type: object
      required: [id_token, proof]
      properties:
        id_token: {type: string}
        proof: {type: string, description: "The login page's secret, whose SHA-256 is the nonce"}
    LtiConnection:
      type: object
      required: [proof]
      properties:
        proof: {type: string}
        course: {type: string, description: "One of the choices. With neither this nor a token, a course is created"}
        token: {type: string, description: "A teacher's token for the course"}
    LtiSession:
      type: object
      properties:
        token: {type: string}
        expires_at: {type: string, format: date-time}
        problem: {type: string}
        assignment: {type: string}
        linking: {enum: [one, several], description: How many links the platform is waiting for}
        choice: {$ref: "#/components/schemas/LtiChoice"}
    LtiChoice:
      type: object
      required: [title, courses]
      properties:
        title: {type: [string, "null"]}
        courses: {type: array, items: {$ref: "#/components/schemas/LtiTaughtCourse"}}
    LtiTaughtCourse:
      type: object
      required: [id, title]
      properties:
        id: {type: string}
        title: {type: string}
    LtiRegistration:
      type: object
      required: [invitation, openid_configuration]
      properties:
        invitation: {type: string}
        openid_configuration: {type: string}
        registration_token: {type: string}
    LtiInvited:
      type: object
      required: [name, origins]
      properties:
        name: {type: string}
        origins: {type: array, items: {type: string}, description: "The only sites that we call, and that may frame us"}
    LtiInvitation:
      type: object
      required: [url, expires_at]
      properties:
        url: {type: string}
        expires_at: {type: string, format: date-time}
    LtiPlatform:
      type: object
      required: [name, origins, issuer, client_id, authorization_url, token_url, keys_url]
      properties:
        id: {type: integer, readOnly: true}
        name: {type: string}
        origins: {type: array, items: {type: string}, description: "The only sites that we call, and that may frame us"}
        issuer: {type: string}
        client_id: {type: string}
        authorization_url: {type: string}
        token_url: {type: string}
        keys_url: {type: string}
        token_audience: {type: [string, "null"], description: The token_url unless it is set}
        deployments: {type: array, items: {type: string}, description: "With none, any is accepted"}
    LtiTool:
      type: object
      required: [login_url, launch_url, keys_url, key_made_at, platforms]
      properties:
        login_url: {type: string}
        launch_url: {type: string}
        keys_url: {type: string}
        key_made_at: {type: string, format: date-time}
        platforms: {type: array, items: {$ref: "#/components/schemas/LtiPlatform"}}
    LtiContext:
      type: object
      required: [id, title, platform, lists_members, students, columns, marks_sent, marks_waiting, synced_at, roster_failure, outage, refused]
      properties:
        id: {type: integer}
        title: {type: string}
        platform: {type: string}
        lists_members: {type: boolean}
        students: {type: integer}
        columns: {type: integer}
        marks_sent: {type: integer}
        marks_waiting: {type: integer}
        synced_at: {type: [string, "null"]}
        roster_failure: {type: [string, "null"]}
        outage: {type: [string, "null"], description: Why nothing is reaching the platform}
        refused: {type: array, items: {$ref: "#/components/schemas/LtiRefusedMark"}}
    LtiRefusedMark:
      type: object
      required: [student, name, reason, retry_at]
      properties:
        student: {type: string}
        name: {type: [string, "null"]}
        problem: {type: string}
        assignment: {type: string}
        reason: {type: string}
        retry_at: {type: string, format: date-time}
    LtiContextPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/LtiContext"}}
        next: {type: [string, "null"]}
    LtiTwins:
      type: object
      required: [newcomer, known]
      properties:
        newcomer: {$ref: "#/components/schemas/Student"}
        known: {$ref: "#/components/schemas/Student"}
    LtiTwinsPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/LtiTwins"}}
        next: {type: [string, "null"]}
    LtiJoining:
      type: object
      required: [newcomer, known]
      properties:
        newcomer: {type: string}
        known: {type: string}
    LtiLink:
      type: object
      properties:
        problem: {type: string}
        assignment: {type: string}
    LtiLinks:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/LtiLink"}}
    LtiLinksReply:
      type: object
      required: [url, jwt]
      properties:
        url: {type: string}
        jwt: {type: string, description: "For the browser to post to the url, as the field JWT"}
    Program:
      type: object
      required: [source]
      properties:
        course: {$ref: "#/components/schemas/Id"}
        problem: {$ref: "#/components/schemas/Id"}
        student: {type: [string, integer, "null"]}
        source: {type: string}
    Trial:
      type: object
      required: [source]
      properties:
        course: {$ref: "#/components/schemas/Id"}
        problem: {$ref: "#/components/schemas/Id"}
        student: {type: [string, integer, "null"]}
        source: {type: string}
        case: {type: string}
        stdin: {type: string}
        setup: {type: string}
        files: {$ref: "#/components/schemas/Files"}
        random: {type: array, items: {type: number}}
        seed: {type: integer}
        today: {type: string}
        own_calls: {type: boolean}
        trace: {type: boolean, description: Record each step.}
        interactive: {type: boolean, description: "Stop with needs_input when stdin runs out, even inside a TRY."}
    StudentDraft:
      type: object
      required: [problem, version, saved_at]
      properties:
        problem: {$ref: "#/components/schemas/Id"}
        version: {type: integer}
        saved_at: {type: [string, "null"], format: date-time}
        source: {type: [string, "null"]}
    DraftSave:
      type: object
      required: [source, version]
      properties:
        source: {type: string}
        version: {type: integer, minimum: 0}
    EarlierDraft:
      type: object
      required: [source]
      properties:
        source: {type: string}
        saved_at: {type: string, format: date-time, readOnly: true}
    Check:
      type: object
      required: [diagnostics]
      properties:
        diagnostics: {type: array, items: {$ref: "#/components/schemas/Diagnostic"}}
    Diagnostic:
      type: object
      required: [severity, code, line, column, message]
      properties:
        severity: {enum: [error, warning]}
        code: {type: string}
        source: {enum: [prelude, postlude]}
        line: {type: integer}
        column: {type: integer}
        length: {type: integer}
        end_line: {type: integer}
        end_column: {type: integer, description: Just after the last character.}
        message: {type: string}
        hint: {type: [string, "null"]}
        fix: {$ref: "#/components/schemas/Fix"}
    Fix:
      type: object
      required: [title, edits]
      properties:
        title: {type: string}
        edits: {type: array, items: {$ref: "#/components/schemas/Edit"}}
    Edit:
      type: object
      required: [line, column, end_line, end_column, text]
      properties:
        line: {type: integer}
        column: {type: integer}
        end_line: {type: integer}
        end_column: {type: integer, description: Just after the last character replaced.}
        text: {type: string}
    Mend:
      type: object
      required: [code, line, title]
      properties:
        code: {type: string}
        line: {type: integer}
        title: {type: string}
    Fatal:
      type: object
      required: [line, message]
      properties:
        source: {enum: [prelude, postlude]}
        line: {type: integer}
        message: {type: string}
        detail: {type: [string, "null"]}
    Difference:
      type: object
      required: [file, line, expected, actual, hint]
      properties:
        file: {type: [string, "null"]}
        line: {type: integer}
        expected: {type: [string, "null"]}
        actual: {type: [string, "null"]}
        hint: {type: [string, "null"]}
    Run:
      type: object
      required: [verdict, diagnostics]
      properties:
        verdict: {oneOf: [{$ref: "#/components/schemas/Verdict"}, {type: "null"}], description: Null while results are withheld.}
        diagnostics: {type: array, items: {$ref: "#/components/schemas/Diagnostic"}}
        mends: {type: array, items: {$ref: "#/components/schemas/Mend"}}
        slip_cost_percent: {type: number, description: What the mends take off the score.}
        steps: {type: integer}
        memory_bytes: {type: integer}
        stdout: {type: string}
        fatal: {oneOf: [{$ref: "#/components/schemas/Fatal"}, {type: "null"}]}
        expected: {type: [string, "null"]}
        difference: {oneOf: [{$ref: "#/components/schemas/Difference"}, {type: "null"}]}
        feedback: {type: string}
        truncated: {type: boolean}
        files: {$ref: "#/components/schemas/FilesAfter"}
        error: {type: string}
        review: {type: boolean}
        needs_input: {type: boolean, description: An interactive run stopped at the INPUT that fatal names.}
        trace: {$ref: "#/components/schemas/Trace"}
    Trace:
      type: object
      required: [columns, rows, steps]
      properties:
        columns: {type: array, items: {type: string}}
        rows: {type: array, items: {type: array, items: {type: [string, "null"]}}}
        cut: {type: boolean, description: The table stops before the run did.}
        steps: {type: array, items: {$ref: "#/components/schemas/TraceStep"}}
        steps_cut: {type: boolean, description: So do the steps.}
    TraceStep:
      type: object
      required: [line]
      properties:
        line: {type: integer, description: "0 for the start, and for output from the teacher's code."}
        kind: {type: string, enum: [start, condition, loop, for, call, teacher], description: Absent for a plain statement.}
        depth: {type: integer, description: "How many routines are running, if any."}
        routine: {type: string, description: The one that a call enters.}
        variables: {type: array, items: {type: string}, description: New ones. They are numbered from 0 through the whole trace.}
        changes: {type: array, items: {$ref: "#/components/schemas/TraceChange"}}
        output: {type: string}
        input: {type: boolean, description: It runs an INPUT.}
        holds: {type: boolean, description: "Whether its condition is true, or its FOR loop goes on."}
        returns: {type: string, description: It leaves its routine with this value. Empty for a procedure.}
        cells: {type: array, items: {type: array, items: {type: integer}}, description: The row and column of each cell that it fills.}
    TraceChange:
      type: object
      required: [variable]
      properties:
        variable: {type: integer}
        path: {type: string, description: "A part of the variable, such as [2].Name."}
        value: {type: [string, "null"], description: As a program would write it. Null for a part that has no value yet.}
        cleared: {type: boolean, description: The parts under the path are gone.}
        more: {type: boolean, description: It has more parts than are listed.}
    GradedCase:
      type: object
      required: [name, hidden, weight, verdict]
      properties:
        name: {type: string}
        hidden: {type: boolean}
        weight: {type: number}
        verdict: {$ref: "#/components/schemas/Verdict"}
        stdin: {type: string}
        steps: {type: integer}
        memory_bytes: {type: integer}
        stdout: {type: string}
        fatal: {oneOf: [{$ref: "#/components/schemas/Fatal"}, {type: "null"}]}
        expected: {type: [string, "null"]}
        difference: {oneOf: [{$ref: "#/components/schemas/Difference"}, {type: "null"}]}
        feedback: {type: string}
        truncated: {type: boolean}
        unconfirmed: {type: string, description: For teachers. The unknown wording by which the case passed.}
        lacks: {type: string, description: For teachers. The one demanded piece that a failed case lacks.}
    Counterexample:
      type: object
      description: An input that is no case, and on which the program is wrong. It earns nothing.
      required: [name, hidden, weight, verdict]
      properties:
        name: {type: string}
        hidden: {type: boolean}
        weight: {type: number}
        verdict: {$ref: "#/components/schemas/Verdict"}
        stdin: {type: string}
        setup: {type: string}
        files: {$ref: "#/components/schemas/Files"}
        expected: {type: [string, "null"]}
        stdout: {type: string}
        steps: {type: integer}
        memory_bytes: {type: integer}
        fatal: {oneOf: [{$ref: "#/components/schemas/Fatal"}, {type: "null"}]}
        difference: {oneOf: [{$ref: "#/components/schemas/Difference"}, {type: "null"}]}
        feedback: {type: string}
        truncated: {type: boolean}
    GradedPoint:
      type: object
      required: [text, marks, earned, lines]
      properties:
        key: {type: string, description: Names the point through regrades and edits of other points.}
        text: {type: [string, "null"], description: Null for a missed point that a student may not yet read.}
        marks: {type: number}
        earned: {type: boolean}
        lines: {type: array, items: {type: integer}}
        part: {type: boolean, description: "It is a column, a gap or an error, and the grading has no cases."}
        feedback: {type: string, description: Why a part was missed.}
        teacher: {type: boolean, description: Only a teacher can award it.}
        review: {type: boolean, description: The teacher has yet to decide it.}
        group: {type: string}
        group_max: {type: number, description: The most that the points of its group earn together.}
        rule:
          type: object
          description: For teachers. How the point is earned. `cases` are places in the grading's list.
          properties:
            kind: {enum: [method, always, cases]}
            found: {type: boolean}
            cases: {type: array, items: {type: integer}}
            at_least: {type: integer}
    Submission:
      type: object
      required: [id, course, problem, student, on_roster, submitted_at, changed_at, status,
                 problem_version, stale, verdict, score, max_score, comment_count, unread_comments]
      properties:
        id: {type: integer}
        course: {$ref: "#/components/schemas/Id"}
        problem: {$ref: "#/components/schemas/Id"}
        student: {type: string}
        on_roster: {type: boolean}
        submitted_at: {type: string, format: date-time}
        changed_at: {type: string, format: date-time}
        status: {enum: [queued, graded]}
        problem_version: {type: [integer, "null"]}
        stale: {type: boolean}
        verdict: {oneOf: [{$ref: "#/components/schemas/Verdict"}, {type: "null"}]}
        score: {type: [number, "null"]}
        max_score: {type: [number, "null"]}
        comment_count: {type: integer}
        unread_comments: {type: integer}
        source: {type: string}
        comments: {type: array, items: {$ref: "#/components/schemas/Comment"}}
        diagnostics: {type: array, items: {$ref: "#/components/schemas/Diagnostic"}}
        mends: {type: array, items: {$ref: "#/components/schemas/Mend"}}
        slip_cost_percent: {type: number, description: What the mends take off the score.}
        cases: {type: array, items: {$ref: "#/components/schemas/GradedCase"}}
        counterexample: {$ref: "#/components/schemas/Counterexample"}
        points: {type: array, items: {$ref: "#/components/schemas/GradedPoint"}}
        error: {type: string}
        review: {type: boolean}
        withheld: {type: boolean, description: Present while the student may not know its results.}
    Grading:
      type: object
      required: [number, current, graded_at, regrade, problem_version, grading_version, verdict,
                 score, max_score, diagnostics, cases]
      properties:
        number: {type: integer}
        current: {type: boolean}
        graded_at: {type: string, format: date-time}
        regrade: {type: [integer, "null"]}
        problem_version: {type: integer}
        grading_version: {type: integer}
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: [number, "null"]}
        max_score: {type: number}
        diagnostics: {type: array, items: {$ref: "#/components/schemas/Diagnostic"}}
        mends: {type: array, items: {$ref: "#/components/schemas/Mend"}}
        slip_cost_percent: {type: number, description: What the mends take off the score.}
        cases: {type: array, items: {$ref: "#/components/schemas/GradedCase"}}
        counterexample: {$ref: "#/components/schemas/Counterexample"}
        points: {type: array, items: {$ref: "#/components/schemas/GradedPoint"}}
        error: {type: string}
        review: {type: boolean}
    Course:
      type: object
      properties:
        id: {$ref: "#/components/schemas/Id"}
        title: {type: string}
        created_at: {type: string, format: date-time}
        archived: {type: boolean}
    Problem:
      type: object
      required: [title]
      properties:
        title: {type: string}
        statement: {type: [string, "null"]}
        topics: {type: array, items: {type: string}, description: 'Sections of a syllabus, such as "0478 8.2".'}
        hints: {type: array, items: {type: string}, description: Not in a student's view.}
        kind: {enum: [program, trace, gaps, errors]}
        table: {oneOf: [{$ref: "#/components/schemas/TableSettings"}, {type: "null"}]}
        grid:
          type: object
          description: In a student's view of a trace, what they are given of its table.
          required: [columns, first_row]
          properties:
            columns: {type: array, items: {type: string}}
            first_row: {type: [array, "null"], items: {type: [string, "null"]}}
        starter: {type: [string, "null"]}
        solution: {type: [string, "null"]}
        prelude: {type: [string, "null"]}
        postlude: {type: [string, "null"]}
        main: {enum: [run, ignore]}
        strict: {type: boolean}
        slips:
          enum: [mend, refuse, null]
          description: Null in a version that was stored before slips were mended. It refuses them.
        slip_percent: {type: number}
        checker: {$ref: "#/components/schemas/Checker"}
        limits: {$ref: "#/components/schemas/Limits"}
        rules: {$ref: "#/components/schemas/Rules"}
        allowed_inputs: {type: string}
        counterexamples: {type: boolean}
        scheme: {oneOf: [{enum: [auto, scenario]}, {$ref: "#/components/schemas/Scheme"}, {type: "null"}]}
        show_missed_points: {type: boolean}
        opens_at: {type: [string, "null"], format: date-time}
        due_at: {type: [string, "null"], format: date-time}
        closes_at: {type: [string, "null"], format: date-time}
        max_attempts: {type: [integer, "null"]}
        late_percent_per_day: {type: number}
        counts: {enum: [best, last]}
        marks: {type: [number, "null"]}
        cases: {type: array, items: {$ref: "#/components/schemas/Case"}}
        id: {$ref: "#/components/schemas/Id"}
        course: {$ref: "#/components/schemas/Id"}
        version: {type: integer}
        max_score: {type: number}
        derived: {type: object, additionalProperties: {$ref: "#/components/schemas/Derived"}}
        warnings: {type: array, items: {type: string}}
        archived: {type: boolean}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        assignment: {$ref: "#/components/schemas/Id"}
        allow_run: {type: boolean, description: "For a student, in an assignment, as are the next two."}
        allow_checks: {type: boolean}
        withheld: {type: boolean}
    Case:
      type: object
      properties:
        name: {type: string}
        hidden: {type: boolean}
        weight: {type: number}
        stdin: {type: string}
        setup: {type: string}
        files: {$ref: "#/components/schemas/Files"}
        random: {type: array, items: {type: number}}
        seed: {type: integer}
        today: {type: string}
        stdout: {type: string}
        expect_files: {$ref: "#/components/schemas/FilesAfter"}
        expect_fatal: {$ref: "#/components/schemas/ExpectedFatal"}
        must_not_contain: {type: array, items: {type: string}}
        demanded: {type: array, items: {type: string}}
    ExpectedFatal:
      type: object
      properties:
        message: {type: string}
        line: {type: integer}
    Checker:
      type: object
      properties:
        mode: {enum: [answers, lines, tokens, values, exact, program]}
        ignore_case: {type: boolean}
        prompts: {enum: [optional, compared]}
        tolerance: {oneOf: [{$ref: "#/components/schemas/Tolerance"}, {type: "null"}]}
        source: {type: string}
        kattis: {type: boolean}
        space_sensitive: {type: boolean}
        unchecked: {type: array, items: {enum: [stdout, files]}}
        free: {type: array, items: {type: string}}
        demand: {type: array, items: {type: string}}
    Tolerance:
      type: object
      properties:
        absolute: {type: number}
        relative: {type: number}
    Limits:
      type: object
      properties:
        steps: {type: integer}
        memory_mib: {type: integer}
        output_kib: {type: integer}
    Rules:
      type: object
      properties:
        require: {type: array, items: {$ref: "#/components/schemas/Rule"}}
        forbid: {type: array, items: {$ref: "#/components/schemas/Rule"}}
    TableSettings:
      type: object
      properties:
        columns: {type: array, items: {type: string}}
        groups:
          type: array
          items:
            type: object
            required: [columns]
            properties:
              name: {type: string}
              columns: {type: array, items: {type: string}}
        first_row: {type: boolean}
    Derived:
      type: object
      description: >-
        What the solution gave for a case. Under the name `scheme`, the Scheme drafted from it. Under
        the name `question`, the `parts` of any kind but a program, and the table of a trace.
      properties:
        parts:
          type: array
          items:
            type: object
            required: [text]
            properties:
              text: {type: string}
              line: {type: integer, description: "Of a gap or an error, in the starter."}
              columns: {type: array, items: {type: integer}}
        columns: {type: array, items: {type: string}}
        rows: {type: array, items: {type: array, items: {type: [string, "null"]}}}
        prompts: {type: array, items: {type: integer}, description: The rows whose OUTPUT may be left out.}
        case_counts: {type: boolean, description: Whether letter case counts in the table.}
        max: {type: number}
        groups: {type: array, items: {$ref: "#/components/schemas/SchemeGroup"}}
        topic: {$ref: "#/components/schemas/SchemeTopic"}
        points: {type: array, items: {$ref: "#/components/schemas/SchemePoint"}}
        stdout: {type: string}
        expect_files: {$ref: "#/components/schemas/FilesAfter"}
        demanded: {type: array, items: {type: string}}
        pieces: {type: array, items: {type: array, items: {$ref: "#/components/schemas/Piece"}}}
        teachers_stdout: {type: string}
        only_teacher_prints: {type: boolean}
        input_may_end: {type: boolean}
        solution_stops: {type: boolean}
        key: {type: object, additionalProperties: true, description: "For graders. Its form may change."}
        search: {type: object, additionalProperties: true, description: "Likewise. The inputs for counterexamples."}
    Piece:
      type: object
      required: [text, id, demanded]
      properties:
        text: {type: string}
        id: {type: string}
        demanded: {type: boolean}
    Scheme:
      type: object
      required: [points]
      properties:
        max: {type: number}
        groups: {type: array, items: {$ref: "#/components/schemas/SchemeGroup"}}
        topic: {$ref: "#/components/schemas/SchemeTopic"}
        points: {type: array, items: {$ref: "#/components/schemas/SchemePoint"}}
    SchemeGroup:
      type: object
      required: [name, max]
      properties: {name: {type: string}, max: {type: number}}
    SchemeTopic:
      type: object
      required: [max]
      properties:
        words: {type: array, items: {type: string}}
        find: {$ref: "#/components/schemas/Rule"}
        max: {type: number}
    SchemePoint:
      type: object
      required: [text]
      properties:
        text: {type: string}
        key: {type: string}
        marks: {type: number}
        group: {type: string}
        find: {$ref: "#/components/schemas/Rule"}
        always: {type: boolean}
        cases: {oneOf: [{const: all}, {type: array, items: {type: string}}]}
        at_least: {type: integer}
        postlude: {type: boolean}
        teacher: {type: boolean}
    Score:
      type: object
      required: [verdict, score, max_score]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: [number, "null"]}
        max_score: {type: [number, "null"]}
    Preview:
      type: object
      required: [derived, warnings, students, left_out]
      properties:
        derived: {type: object, additionalProperties: {$ref: "#/components/schemas/Derived"}}
        warnings: {type: array, items: {type: string}}
        left_out: {type: integer, description: How many students there was no time for.}
        students:
          type: array
          items:
            type: object
            required: [student, submission, before, after, earned]
            properties:
              student: {type: string}
              submission: {type: integer}
              before: {$ref: "#/components/schemas/Score"}
              after: {$ref: "#/components/schemas/Score"}
              earned: {type: array, items: {type: boolean}, description: For each point of the scheme.}
    Strengthening:
      type: object
      required: [mutants, caught, suggestions]
      properties:
        mutants: {type: integer, description: "Copies of the solution, each with one slip"}
        caught: {type: integer, description: Those that fail a case as the problem stands}
        suggestions: {type: array, items: {$ref: "#/components/schemas/Suggestion"}}
    Suggestion:
      type: object
      required: [case, stdout, catches, students]
      properties:
        case: {$ref: "#/components/schemas/Case"}
        stdout: {type: string, description: What the case would expect}
        catches:
          type: array
          description: >-
            The slips that it catches, and that no earlier suggestion does. A mutant's starts with "line". The last may
            name situations that no case is in, which `mutants` does not count
          items: {type: string}
        students: {type: integer, description: How many answers pass every case but fail this}
    Draft:
      type: object
      required: [derived, warnings]
      properties:
        derived: {type: object, additionalProperties: {$ref: "#/components/schemas/Derived"}}
        warnings: {type: array, items: {type: string}}
    Version:
      type: object
      required: [version, created_at, title, max_score, grading_changed]
      properties:
        version: {type: integer}
        created_at: {type: string, format: date-time}
        title: {type: string}
        max_score: {type: number}
        grading_changed: {type: boolean}
    Markdown:
      type: object
      properties:
        markdown: {type: string}
    Html:
      type: object
      required: [html]
      properties:
        html: {type: string}
    Student:
      type: object
      required: [student, name, email, login, sis_id, groups]
      properties:
        student: {type: string}
        name: {type: [string, "null"]}
        email: {type: [string, "null"]}
        login: {type: [string, "null"]}
        sis_id: {type: [string, "null"]}
        groups: {type: array, items: {type: string}}
        on_roster: {type: boolean}
        total: {type: number}
        problems: {type: object, additionalProperties: {$ref: "#/components/schemas/Mark"}}
        assignments: {type: object, additionalProperties: {$ref: "#/components/schemas/AssignmentTotal"}}
        extra_time_percent: {type: integer, description: Absent if they have none.}
    StudentEdit:
      type: object
      properties:
        student: {type: string}
        name: {type: [string, "null"]}
        email: {type: [string, "null"]}
        login: {type: [string, "null"]}
        sis_id: {type: [string, "null"]}
        groups: {type: [array, "null"], items: {type: string}}
        on_roster: {type: boolean}
        extra_time_percent: {type: [integer, "null"]}
    StuckStudent:
      type: object
      required: [student, problem, submissions, compile_errors, out_of_attempts, latest, latest_at]
      properties:
        student: {type: string}
        problem: {$ref: "#/components/schemas/Id"}
        submissions: {type: integer}
        compile_errors: {type: integer}
        out_of_attempts: {type: boolean}
        latest: {type: integer}
        latest_at: {type: string, format: date-time}
    Mark:
      type: object
      required: [score, max_score, attempts, submissions, verdict, late, stale, overridden,
                 submission]
      properties:
        score: {type: [number, "null"]}
        max_score: {type: number}
        attempts: {type: integer}
        submissions: {type: integer, description: "All of them, attempts or not"}
        verdict:
          type: [string, "null"]
          description: >-
            Of the submission that counts, or else of the latest that is graded. To a student, any
            failed case is wrong_answer.
        late: {type: boolean}
        stale: {type: boolean}
        overridden: {type: boolean}
        submission: {type: [integer, "null"]}
        opens_at: {type: [string, "null"], format: date-time}
        due_at: {type: [string, "null"], format: date-time}
        closes_at: {type: [string, "null"], format: date-time}
        max_attempts: {type: [integer, "null"]}
        attempts_left: {type: [integer, "null"]}
        penalty_percent: {type: number}
        unread_comments: {type: integer, description: On all their submissions to the problem.}
        comment: {type: [string, "null"]}
        withheld: {type: boolean, description: Present while the student may not know the mark.}
    Assignment:
      type: object
      description: The last four are for a student at a timed test.
      required: [id, course, title, problems, problem_count, max_score, opens_at, due_at, closes_at,
                 max_attempts, late_percent_per_day, minutes, results, allow_run, allow_checks,
                 show_solutions, released_at, created_at]
      properties:
        title: {type: string}
        problems: {type: array, items: {$ref: "#/components/schemas/Id"}, description: In order. A student gets those that they may read.}
        groups: {type: array, items: {type: string}, description: None for the whole course.}
        opens_at: {type: [string, "null"], format: date-time}
        due_at: {type: [string, "null"], format: date-time}
        closes_at: {type: [string, "null"], format: date-time}
        max_attempts: {type: [integer, "null"], description: At each problem.}
        late_percent_per_day: {type: number}
        minutes: {type: [integer, "null"]}
        results: {enum: [immediate, on_release]}
        allow_run: {type: boolean}
        allow_checks: {type: boolean}
        show_solutions: {type: boolean}
        id: {$ref: "#/components/schemas/Id"}
        course: {$ref: "#/components/schemas/Id"}
        problem_count: {type: integer}
        max_score: {type: number}
        released_at: {type: [string, "null"], format: date-time}
        created_at: {type: string, format: date-time}
        status: {enum: [not_started, working, finished, missed]}
        seconds: {type: integer, description: "The time allowed, with any extra time."}
        started_at: {type: [string, "null"], format: date-time}
        ends_at: {type: [string, "null"], format: date-time}
    AssignmentEdit:
      type: object
      description: Those from id onwards are passed over.
      required: [title, problems]
      properties:
        title: {type: string}
        problems: {type: array, items: {$ref: "#/components/schemas/Id"}, description: In order. A student gets those that they may read.}
        groups: {type: [array, "null"], items: {type: string}, description: None for the whole course.}
        opens_at: {type: [string, "null"], format: date-time}
        due_at: {type: [string, "null"], format: date-time}
        closes_at: {type: [string, "null"], format: date-time}
        max_attempts: {type: [integer, "null"], description: At each problem.}
        late_percent_per_day: {type: number}
        minutes: {type: [integer, "null"]}
        results: {enum: [immediate, on_release]}
        allow_run: {type: boolean}
        allow_checks: {type: boolean}
        show_solutions: {type: boolean}
        id: {$ref: "#/components/schemas/Id"}
        course: {$ref: "#/components/schemas/Id"}
        problem_count: {type: integer}
        max_score: {type: number}
        released_at: {type: [string, "null"], format: date-time}
        created_at: {type: string, format: date-time}
    AssignmentPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Assignment"}}
        next: {type: [string, "null"]}
    Question:
      type: object
      required: [id, title, kind, chapter, difficulty, topics, max_score, statement]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        title: {type: string}
        kind: {enum: [program, trace, gaps, errors]}
        chapter: {type: string}
        difficulty: {enum: [easy, medium, hard]}
        topics: {type: array, items: {type: string}}
        max_score: {type: number}
        statement: {type: string}
    QuestionPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Question"}}
        next: {type: [string, "null"]}
    QuestionPreview:
      type: object
      required: [question, problem, derived, student_view, html, hints_html]
      properties:
        question: {$ref: "#/components/schemas/Question"}
        problem: {$ref: "#/components/schemas/Problem"}
        derived: {type: object, additionalProperties: {$ref: "#/components/schemas/Derived"}}
        student_view: {$ref: "#/components/schemas/Problem"}
        html: {type: string, description: The statement.}
        hints_html: {type: array, items: {type: string}}
    Copies:
      type: object
      required: [problems]
      properties:
        problems: {type: array, items: {$ref: "#/components/schemas/Id"}, description: The questions. A reply names their copies.}
    Hints:
      type: object
      required: [count, opened, opened_at, html]
      properties:
        count: {type: integer, description: How many are on offer. None during a test.}
        opened: {type: integer}
        opened_at: {type: [string, "null"], format: date-time, description: When the latest was opened.}
        html: {type: array, items: {type: string}, description: Those that are open.}
    HintsEdit:
      type: object
      required: [opened]
      properties:
        opened: {type: integer, description: At most one more than are open.}
    HintUse:
      type: object
      required: [student, opened, opened_at]
      properties:
        student: {type: string}
        opened: {type: integer}
        opened_at: {type: string, format: date-time}
    HintUsePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/HintUse"}}
        next: {type: [string, "null"]}
    AssignmentTotal:
      type: object
      required: [score, max_score]
      properties:
        score: {type: [number, "null"], description: Null with no mark yet or while withheld.}
        max_score: {type: number}
    Candidate:
      type: object
      properties:
        student: {type: [string, integer, "null"]}
    Sitting:
      type: object
      required: [student, name, extra_time_percent, answered, collected, late_drafts, status,
                 seconds, started_at, ends_at]
      properties:
        student: {type: string}
        name: {type: [string, "null"]}
        extra_time_percent: {type: integer}
        answered: {type: integer, description: Problems with a draft or a submission.}
        collected: {type: integer, description: Drafts that were submitted for them.}
        late_drafts: {type: integer, description: "Drafts saved after the end, and so not submitted."}
        status: {enum: [not_started, working, finished, missed]}
        seconds: {type: integer, description: "The time allowed, with any extra time."}
        started_at: {type: [string, "null"], format: date-time}
        ends_at: {type: [string, "null"], format: date-time}
    SittingEdit:
      type: object
      required: [ends_at]
      properties:
        ends_at: {type: string, format: date-time}
    SittingPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Sitting"}}
        next: {type: [string, "null"]}
    Nothing: {type: object, properties: {}}
    Gradebook:
      type: object
      required: [problems, assignments, items, next]
      properties:
        problems: {type: array, items: {$ref: "#/components/schemas/Problem"}}
        items: {type: array, items: {$ref: "#/components/schemas/Student"}}
        next: {type: [string, "null"]}
        assignments: {type: array, items: {$ref: "#/components/schemas/Assignment"}}
    Group:
      type: object
      required: [group, students]
      properties:
        group: {type: string}
        students: {type: integer}
    Roster:
      type: object
      required: [students, added, changed, removed, dry_run, id_column, skipped, items, changes]
      properties:
        students: {type: integer}
        added: {type: integer}
        changed: {type: integer}
        removed: {type: integer}
        dry_run: {type: boolean}
        id_column: {type: string}
        skipped: {type: array, items: {$ref: "#/components/schemas/SkippedRow"}}
        items: {type: array, items: {$ref: "#/components/schemas/Student"}}
        changes: {type: array, items: {$ref: "#/components/schemas/RosterChange"}}
    RosterChange:
      type: object
      required: [change, before, after, has_marks]
      properties:
        change: {enum: [added, changed, removed]}
        before: {oneOf: [{$ref: "#/components/schemas/Student"}, {type: "null"}]}
        after: {$ref: "#/components/schemas/Student"}
        has_marks: {type: boolean}
    SkippedRow:
      type: object
      required: [line, reason]
      properties:
        line: {type: integer}
        reason: {type: string}
    Override:
      type: object
      required: [score]
      properties:
        score: {type: number}
        comment: {type: [string, "null"]}
        student: {type: string}
        problem: {$ref: "#/components/schemas/Id"}
        set_at: {type: string, format: date-time}
    Extension:
      type: object
      properties:
        opens_at: {type: [string, "null"], format: date-time}
        due_at: {type: [string, "null"], format: date-time}
        closes_at: {type: [string, "null"], format: date-time}
        max_attempts: {type: [integer, "null"]}
        extra_attempts: {type: [integer, "null"]}
        problem: {$ref: "#/components/schemas/Id"}
        student: {type: [string, "null"]}
        group: {type: [string, "null"]}
        assignment: {$ref: "#/components/schemas/Id"}
    Token:
      type: object
      required: [role]
      properties:
        role: {$ref: "#/components/schemas/Role"}
        student: {type: [string, "null"]}
        id: {type: integer}
        token: {type: string}
        course: {$ref: "#/components/schemas/Id"}
        created_at: {type: string, format: date-time}
        name: {type: [string, "null"]}
        email: {type: [string, "null"]}
    CourseCopy:
      type: object
      required: [id]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        title: {type: string}
        shift_days: {type: integer, minimum: 0, maximum: 3660, description: 364 unless it is given.}
        clear_dates: {type: boolean}
    CopiedCourse:
      type: object
      required: [course, token]
      properties:
        course: {$ref: "#/components/schemas/Course"}
        token: {type: [string, "null"], description: "A teacher's token for the copy, unless an admin made it."}
    Strength:
      type: object
      required: [topic, problems, tried, score, max_score]
      properties:
        topic: {type: string}
        problems: {type: integer}
        tried: {type: integer, description: "For a class, the sum over its students."}
        score: {type: number}
        max_score: {type: number, description: Of the problems that were tried.}
    StrengthPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Strength"}}
        next: {type: [string, "null"]}
    ClassStrengths:
      type: object
      required: [topics, students]
      properties:
        topics: {type: array, items: {$ref: "#/components/schemas/Strength"}}
        students:
          type: array
          items:
            type: object
            required: [student, topics]
            properties:
              student: {type: string}
              topics: {type: array, items: {$ref: "#/components/schemas/Strength"}}
    Join:
      type: object
      required: [code, name, key]
      properties:
        code: {type: string}
        name: {type: string}
        key: {type: string, minLength: 32, maxLength: 200, description: Random and secret. It collects the token.}
    JoinKey:
      type: object
      required: [key]
      properties:
        key: {type: string}
    JoinProgress:
      type: object
      required: [status]
      properties:
        status: {enum: [waiting, approved]}
        course_title: {type: string}
        name: {type: string}
        number: {type: integer, description: The teacher sees it beside the name.}
        token: {type: string, description: Once approved.}
    JoinCodeEdit:
      type: object
      properties:
        group: {type: [string, "null"]}
        expires_at: {type: string, format: date-time}
    JoinCode:
      type: object
      required: [id, code, group, expires_at]
      properties:
        id: {type: integer}
        code: {type: string}
        group: {type: [string, "null"]}
        expires_at: {type: string, format: date-time}
    JoinCodePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/JoinCode"}}
        next: {type: [string, "null"]}
    JoinRequest:
      type: object
      required: [id, name, number, group, asked_at, namesakes]
      properties:
        id: {type: integer}
        name: {type: string}
        number: {type: integer}
        group: {type: [string, "null"]}
        asked_at: {type: string, format: date-time}
        namesakes:
          type: array
          items:
            type: object
            required: [student, in_use]
            properties:
              student: {type: string}
              in_use: {type: boolean, description: "They have a token, work, an extension or extra time."}
    JoinRequestPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/JoinRequest"}}
        next: {type: [string, "null"]}
    JoinApproval:
      type: object
      properties:
        student: {type: string, description: The known student who this is.}
        new: {type: boolean, description: Add a student even though the course has one of that name.}
    TokenIssue:
      type: object
      properties:
        replace: {type: boolean}
        student: {type: string}
    Statistics:
      type: object
      required: [problem, students, solved, submissions, queued, verdicts, cases, points,
                 attempts_to_success, activity_period, activity]
      properties:
        problem: {$ref: "#/components/schemas/Id"}
        students: {type: integer}
        solved: {type: integer}
        submissions: {type: integer}
        queued: {type: integer}
        verdicts: {type: object, additionalProperties: {type: integer}}
        cases: {type: array, items: {$ref: "#/components/schemas/CaseRate"}}
        points: {type: array, items: {$ref: "#/components/schemas/PointRate"}}
        attempts_to_success: {type: array, items: {$ref: "#/components/schemas/Successes"}}
        activity_period: {enum: [hour, day]}
        activity: {type: array, items: {$ref: "#/components/schemas/Activity"}}
    CaseRate:
      type: object
      required: [name, hidden, students, passed, pass_rate]
      properties:
        name: {type: string}
        hidden: {type: boolean}
        students: {type: integer}
        passed: {type: integer}
        pass_rate: {type: [number, "null"]}
    PointRate:
      type: object
      required: [text, marks, earned, undecided, missed_by]
      properties:
        text: {type: string}
        marks: {type: number}
        earned: {type: integer, description: By how many students.}
        undecided: {type: integer}
        missed_by: {type: array, items: {type: string}}
    Comment:
      type: object
      required: [id, line, text, written_at, read]
      properties:
        id: {type: integer}
        line: {type: [integer, "null"]}
        text: {type: string}
        written_at: {type: string, format: date-time}
        read: {type: boolean}
    NewComment:
      type: object
      required: [text]
      properties:
        text: {type: string}
        line: {type: [integer, "null"], minimum: 1}
        replaces: {type: [integer, "null"], description: A comment to remove as this one is added.}
    Reading:
      type: object
      properties:
        through: {type: integer, description: The last comment that was seen. By default all were.}
    EarlierComment:
      type: object
      required: [text, uses]
      properties:
        text: {type: string}
        uses: {type: integer}
    HandedFiles:
      type: object
      required: [files]
      properties:
        files: {type: array, items: {$ref: "#/components/schemas/HandedFile"}}
    HandedFile:
      type: object
      required: [name]
      properties:
        name: {type: string, description: Its path within the folder.}
        base64: {type: string, description: The file as it was saved.}
        source: {type: string, description: In place of base64.}
        student: {type: [string, "null"], description: "Whose it is, whatever its name says."}
    HandIns:
      type: object
      required: [dry_run, files]
      properties:
        dry_run: {type: boolean}
        files: {type: array, items: {$ref: "#/components/schemas/HandIn"}}
    HandIn:
      type: object
      required: [name, status, reason, student, candidates, sender, late, submission, repeat, source]
      properties:
        name: {type: string}
        status: {enum: [matched, unmatched, several, passed_over, unreadable]}
        reason: {type: [string, "null"], description: Why it is not submitted.}
        student: {type: [string, "null"]}
        candidates: {type: array, items: {type: string}}
        sender: {type: [string, "null"], description: The name that Moodle or Canvas gave.}
        late: {type: boolean, description: Canvas says so. It changes no mark.}
        submission: {type: [integer, "null"]}
        repeat: {type: boolean, description: "The student has already submitted it."}
        source: {type: [string, "null"], description: Only in a dry run.}
    SiteExport:
      type: object
      required: [work, match, rows, empty_cells, left_out]
      properties:
        work:
          type: array
          items:
            type: object
            required: [kind, id, title, heading, max_score, marks, in_file]
            properties:
              kind: {enum: [problem, assignment]}
              id: {$ref: "#/components/schemas/Id"}
              title: {type: [string, "null"]}
              heading: {type: string}
              max_score: {type: number}
              marks: {type: integer, description: "How many have one, of those whom the site can find."}
              in_file: {type: boolean}
        match: {enum: [email, id, null]}
        rows: {type: integer}
        empty_cells: {type: integer}
        left_out:
          type: array
          items:
            type: object
            required: [student, reason]
            properties:
              student: {type: string}
              reason: {enum: [off_roster, unmatched, incomplete]}
    ReviewBacklog:
      type: object
      required: [problem, open]
      properties:
        problem: {$ref: "#/components/schemas/Id"}
        open: {type: integer}
    ReviewItem:
      type: object
      required: [id, kind, topic, decision, answers]
      properties:
        id: {type: string}
        kind: {enum: [wording, near_miss, unreadable, point]}
        topic: {type: string, description: "The wording, what is lacking, or the point's text."}
        decision: {oneOf: [{$ref: "#/components/schemas/Decision"}, {type: "null"}]}
        answers: {type: array, items: {$ref: "#/components/schemas/ReviewedAnswer"}}
    ReviewedAnswer:
      type: object
      required: [student, submission]
      properties:
        student: {type: string}
        submission: {type: integer}
    Decision:
      type: object
      properties:
        accept: {type: boolean, description: For every kind but unreadable.}
        score: {type: number, description: "For unreadable, out of the problem's marks."}
        decided_at: {type: string, format: date-time}
    Successes:
      type: object
      required: [attempts, students]
      properties:
        attempts: {type: integer}
        students: {type: integer}
    Activity:
      type: object
      required: [starts_at, submissions, accepted]
      properties:
        starts_at: {type: string, format: date-time}
        submissions: {type: integer}
        accepted: {type: integer}
    Mistake:
      type: object
      required: [summary, verdict, case, count, students, submissions, example]
      properties:
        summary: {type: string}
        verdict: {$ref: "#/components/schemas/Verdict"}
        case: {type: [string, "null"]}
        count: {type: integer}
        students: {type: array, items: {type: string}}
        submissions: {type: array, items: {type: integer}}
        example: {type: integer}
    SimilarPair:
      type: object
      required: [students, submissions, similarity, matches]
      properties:
        students: {type: array, items: {type: string}}
        submissions: {type: array, items: {type: integer}}
        similarity: {type: number}
        matches: {type: array, items: {$ref: "#/components/schemas/Match"}}
    Match:
      type: object
      required: [a, b]
      properties:
        a: {$ref: "#/components/schemas/Lines"}
        b: {$ref: "#/components/schemas/Lines"}
    Regrade:
      type: object
      properties:
        problem: {type: [string, "null"]}
        stale: {type: boolean}
        failed: {type: boolean}
        dry_run: {type: boolean}
        keep_best: {type: boolean}
        refund_attempts: {type: boolean}
        id: {type: integer}
        course: {type: [string, "null"]}
        status: {enum: [running, done, cancelled]}
        created_at: {type: string, format: date-time}
        applied_at: {type: [string, "null"], format: date-time}
        total: {type: integer}
        regraded: {type: integer}
        faults: {type: integer}
        changed: {type: integer}
        changes: {type: array, items: {$ref: "#/components/schemas/MarkChange"}}
    MarkChange:
      type: object
      required: [course, problem, student, name, from, to, max_score]
      properties:
        course: {$ref: "#/components/schemas/Id"}
        problem: {$ref: "#/components/schemas/Id"}
        student: {type: string}
        name: {type: [string, "null"]}
        from: {type: [number, "null"]}
        to: {type: [number, "null"]}
        max_score: {type: number}
    JobeRun:
      type: object
      required: [run_spec]
      properties:
        run_spec: {type: object, required: [language_id, sourcecode]}
    JobeFile:
      type: object
      required: [file_contents]
      properties:
        file_contents: {type: string}
    JobeResult:
      type: object
      required: [run_id, outcome, cmpinfo, stdout, stderr]
      properties:
        run_id: {type: [string, "null"]}
        outcome: {type: integer}
        cmpinfo: {type: string}
        stdout: {type: string}
        stderr: {type: string}

    # Pages of a list. `next` is the cursor of the page that follows.
    CoursePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Course"}}
        next: {type: [string, "null"]}
    EarlierDraftPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/EarlierDraft"}}
        next: {type: [string, "null"]}
    EarlierCommentPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/EarlierComment"}}
        next: {type: [string, "null"]}
    ReviewBacklogPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ReviewBacklog"}}
        next: {type: [string, "null"]}
    ReviewItemPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ReviewItem"}}
        next: {type: [string, "null"]}
    ExtensionPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Extension"}}
        next: {type: [string, "null"]}
    GradingPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Grading"}}
        next: {type: [string, "null"]}
    GroupPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Group"}}
        next: {type: [string, "null"]}
    MistakePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Mistake"}}
        next: {type: [string, "null"]}
    ProblemPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Problem"}}
        next: {type: [string, "null"]}
    RegradePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Regrade"}}
        next: {type: [string, "null"]}
    RoutePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Route"}}
        next: {type: [string, "null"]}
    SimilarPairPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/SimilarPair"}}
        next: {type: [string, "null"]}
    StuckStudentPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/StuckStudent"}}
        next: {type: [string, "null"]}
    StudentPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Student"}}
        next: {type: [string, "null"]}
    StudentDraftPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/StudentDraft"}}
        next: {type: [string, "null"]}
    SubmissionPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Submission"}}
        next: {type: [string, "null"]}
    TokenPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Token"}}
        next: {type: [string, "null"]}
    VersionPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Version"}}
        next: {type: [string, "null"]}
